import { LRUCache } from "lru-cache";
import type { Verdict } from "../diagnose/diagnosis.js";
import { likenessOf } from "../failures/identity/likeness.js";
import { createGrouper } from "../failures/identity/similarity.js";
import { printableLine } from "../terminal/printable.js";
import { issueName, type ScannedIssue } from "./issue.js";
import { CLAIMS, type Offer, offerIn } from "./offers.js";

export type VerdictCounts = Record<Verdict, number>;

export interface IssueLink {
  readonly name: string;
  readonly url: string | null;
}

/** Issues that lead with the same signature, or with the same failure that has none. */
export interface Group {
  /** The signature's id, or the root-cause line. */
  readonly name: string;
  count: number;
  /** The first few. */
  readonly issues: IssueLink[];
}

/** An issue whose cause the bot puts outside the project, although a change to the code closed it. */
export interface Doubt extends IssueLink, Offer {
  readonly title: string;
  readonly closedBy: string;
}

/** The issues of one component, or the failure reports of one version. */
export interface Share {
  readonly name: string;
  count: number;
  open: number;
  readonly verdicts: VerdictCounts;
}

/** The running totals behind the summary and the page. */
export interface Tally {
  issues: number;
  comments: number;
  closeSuggestions: number;
  /** The closed issues that were offered a cause, and of which it is known whether a change closed them. */
  offeredAndClosed: number;
  /** The same, by signature. */
  readonly closedOffers: Map<string, number>;
  readonly verdicts: VerdictCounts;
  /** By `YYYY-MM-DD`. */
  readonly days: Map<string, VerdictCounts>;
  readonly faults: Map<string, Group>;
  /** The failures that no signature explains, by the number that `groupOf` gives them. */
  readonly unsigned: LRUCache<number, Group>;
  readonly groupOf: ReturnType<typeof createGrouper>;
  readonly doubts: Doubt[];
  readonly components: Map<string, Share>;
  readonly versions: Map<string, Share>;
}

const ISSUES_NAMED = 5;
// Most failures are seen once. In a huge scan, those not seen again for this long are forgotten.
const FAILURES_REMEMBERED = 50_000;

export function noVerdicts(): VerdictCounts {
  return { environment: 0, usage: 0, upstream: 0, project: 0, unknown: 0, none: 0 };
}

export function createTally(): Tally {
  return {
    issues: 0,
    comments: 0,
    closeSuggestions: 0,
    offeredAndClosed: 0,
    closedOffers: new Map(),
    verdicts: noVerdicts(),
    days: new Map(),
    faults: new Map(),
    unsigned: new LRUCache({ max: FAILURES_REMEMBERED }),
    groupOf: createGrouper(),
    doubts: [],
    components: new Map(),
    versions: new Map(),
  };
}

export function addToTally(tally: Tally, issue: ScannedIssue): void {
  const { header, result } = issue;
  const [leading] = result.findings;
  const link = { name: printableLine(issueName(header), 80), url: header.url };
  tally.issues++;
  tally.verdicts[result.verdict]++;
  if (result.comment !== null) tally.comments++;
  if (result.suggestClose) tally.closeSuggestions++;
  if (header.createdAt) {
    const day = header.createdAt.slice(0, 10);
    const counts = tally.days.get(day) ?? noVerdicts();
    counts[result.verdict]++;
    tally.days.set(day, counts);
  }
  if (leading?.signature) {
    tally.faults.set(leading.signature, joined(tally.faults.get(leading.signature), leading.signature, link));
  } else if (leading) {
    const likeness = likenessOf(leading);
    const key = likeness && tally.groupOf(likeness);
    if (key) tally.unsigned.set(key, joined(tally.unsigned.get(key), leading.rootCause.text, link));
  }
  for (const component of result.components) addToShare(tally.components, component, issue);
  if (leading && result.version !== null) addToShare(tally.versions, result.version, issue);
  addOffer(tally, link, issue);
}

function addOffer(tally: Tally, link: IssueLink, { header, result }: ScannedIssue): void {
  const offer = header.state === "closed" && header.closedBy !== undefined && offerIn(result);
  if (!offer) return;
  tally.offeredAndClosed++;
  for (const id of offer.signatures) tally.closedOffers.set(id, (tally.closedOffers.get(id) ?? 0) + 1);
  if (!header.closedBy) return;
  const [title, closedBy] = [printableLine(header.title, 200), printableLine(header.closedBy, 80)];
  tally.doubts.push({ ...link, ...offer, title, closedBy });
}

/** How the totals, and the page's filters, name a component or a version. */
export function shareName(text: string): string {
  return printableLine(text, 80);
}

function addToShare(shares: Map<string, Share>, text: string, { header, result }: ScannedIssue): void {
  const name = shareName(text);
  const share = shares.get(name) ?? { name: structuredClone(name), count: 0, open: 0, verdicts: noVerdicts() };
  share.count++;
  share.verdicts[result.verdict]++;
  if (header.state === "open") share.open++;
  shares.set(share.name, share);
}

function joined(earlier: Group | undefined, name: string, link: IssueLink): Group {
  // The name is copied because a slice of a string keeps the whole log in memory.
  const group = earlier ?? { name: structuredClone(printableLine(name)), count: 0, issues: [] };
  group.count++;
  if (group.issues.length < ISSUES_NAMED) group.issues.push(link);
  return group;
}

export function commonestFaults(tally: Tally): Group[] {
  return largestFirst(tally.faults.values());
}

export function recurringFailures(tally: Tally): Group[] {
  return largestFirst([...tally.unsigned.values()].filter(({ count }) => count > 1));
}

export function worstDoubtsFirst({ doubts }: Tally): Doubt[] {
  return doubts.toSorted((a, b) => CLAIMS.indexOf(a.claim) - CLAIMS.indexOf(b.claim));
}

export function largestFirst<Item extends Pick<Group, "name" | "count">>(items: Iterable<Item>): Item[] {
  return [...items].sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1));
}

export function percent(part: number, whole: number): string {
  return `${whole === 0 ? 0 : Math.round((100 * part) / whole)}%`;
}
