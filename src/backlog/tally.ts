import { LRUCache } from "lru-cache";
import type { Verdict } from "../diagnose/diagnosis.js";
import { likenessOf } from "../failures/identity/likeness.js";
import { createGrouper } from "../failures/identity/similarity.js";
import { printableLine } from "../terminal/printable.js";
import { addGrading, createGradeTally, type GradeTally } from "./grade-tally.js";
import { type IssueLink, issueLink, type ScannedIssue } from "./issue.js";
import type { LiveRecord } from "./live-record.js";
import { CLAIMS, type Offer } from "./offers.js";

export type VerdictCounts = Record<Verdict, number>;

/** Issues whose first finding has the same signature, or is the same failure and has no signature. */
export interface Group {
  /** The signature's id, or the root-cause line. */
  readonly name: string;
  count: number;
  /** The first `MAX_ISSUES_NAMED` of them. */
  readonly issues: IssueLink[];
}

/** An issue where the bot was probably wrong: it put the cause outside the project, yet a code change closed it. */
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

/** The running totals behind the text report and the page. */
export interface Tally {
  issues: number;
  comments: number;
  closeSuggestions: number;
  /** How many closed issues the bot offered a cause for. One counts only if it is known whether a change closed it. */
  offeredAndClosed: number;
  /** `offeredAndClosed`, by signature id. */
  readonly closedOffers: Map<string, number>;
  readonly verdicts: VerdictCounts;
  /** By `YYYY-MM-DD`. */
  readonly days: Map<string, VerdictCounts>;
  /** By signature id. */
  readonly faults: Map<string, Group>;
  /** The failures that no signature explains, by the number that `groupOf` gives them. */
  readonly unsigned: LRUCache<number, Group>;
  readonly groupOf: ReturnType<typeof createGrouper>;
  readonly doubts: Doubt[];
  readonly components: Map<string, Share>;
  readonly versions: Map<string, Share>;
  /** Null without `--grade`. */
  grades: GradeTally | null;
  /** Null unless `scan --repo` found comments of the installed bot. */
  liveRecord: LiveRecord | null;
}

const MAX_ISSUES_NAMED = 5;
/** Most failures are seen once, so a huge scan keeps only this many of them: the ones seen most recently. */
const MAX_UNSIGNED_GROUPS = 50_000;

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
    unsigned: new LRUCache({ max: MAX_UNSIGNED_GROUPS }),
    groupOf: createGrouper(),
    doubts: [],
    components: new Map(),
    versions: new Map(),
    grades: null,
    liveRecord: null,
  };
}

export function addToTally(tally: Tally, issue: ScannedIssue): void {
  const { header, result, grading } = issue;
  const [first] = result.findings;
  const link = issueLink(header);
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
  if (first?.signature) {
    tally.faults.set(first.signature, addToGroup(tally.faults.get(first.signature), first.signature, link));
  } else if (first) {
    const likeness = likenessOf(first);
    const key = likeness && tally.groupOf(likeness);
    if (key) tally.unsigned.set(key, addToGroup(tally.unsigned.get(key), first.rootCause.text, link));
  }
  for (const component of result.components) addToShare(tally.components, component, issue);
  if (first && result.version !== null) addToShare(tally.versions, result.version, issue);
  addOffer(tally, link, issue);
  if (grading) {
    tally.grades ??= createGradeTally(grading.model);
    addGrading(tally.grades, header, grading);
  }
}

function addOffer(tally: Tally, link: IssueLink, { header, offer }: ScannedIssue): void {
  if (!offer || header.state !== "closed" || header.closedBy === undefined) return;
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

function addToGroup(earlier: Group | undefined, name: string, link: IssueLink): Group {
  // The name is copied because a slice of a string keeps the whole log in memory.
  const group = earlier ?? { name: structuredClone(printableLine(name)), count: 0, issues: [] };
  group.count++;
  if (group.issues.length < MAX_ISSUES_NAMED) group.issues.push(link);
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
