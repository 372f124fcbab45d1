// The live record: what became of the comments that the installed bot really posted, and which advice does badly.
import { MODEL_ADVICE } from "../advice/select-findings.js";
import type { Marker } from "../comment/marker.js";
import type { Settings } from "../config/settings.js";
import { loadYaml } from "../input/yaml-library.cjs";
import { printableLine } from "../terminal/printable.js";
import { counted } from "../terminal/terminal.js";
import type { IssueLink } from "./issue.js";
import { webAddress } from "./rows.js";

export interface LiveComment {
  readonly issue: number;
  readonly url: string;
  readonly body: string;
  readonly marker: Marker;
  readonly thumbsUp: number;
  readonly thumbsDown: number;
  /** Who gave its only 👎, if that was looked up. */
  readonly downvoter: string | null;
  /** A commit or pull request closed the issue afterwards. */
  readonly wasFixed: boolean;
}

/** One comment, as it counts for one piece of advice. */
interface Outcome extends LiveComment {
  readonly isConfirmed: boolean;
  readonly isRetracted: boolean;
}

/** The comments that gave one signature's advice, or the model's, or none. */
export interface RecordRow {
  readonly name: string;
  /** A number of comments for each of `RECORD_COLUMNS`. */
  readonly counts: readonly number[];
  readonly wentBadly: readonly IssueLink[];
  /** Null unless the advice does badly. It is `already off` if config has disabled it, or it no longer exists. */
  readonly verdict: "does badly" | "already off" | null;
}

export interface LiveRecord {
  readonly heading: string;
  /** Advice that does badly comes first, and then the commonest. */
  readonly rows: readonly RecordRow[];
  /** YAML that turns off the advice that does badly. Null if there is nothing to turn off. */
  readonly config: string | null;
}

const COLUMNS: Readonly<Record<string, (outcome: Outcome) => boolean>> = {
  posted: () => true,
  confirmed: ({ isConfirmed }) => isConfirmed,
  retracted: ({ isRetracted }) => isRetracted,
  liked: ({ thumbsUp }) => thumbsUp > 0,
  disliked: ({ thumbsDown }) => thumbsDown > 0,
  fixed: ({ wasFixed }) => wasFixed,
};
export const RECORD_COLUMNS = Object.keys(COLUMNS);

const MIN_BAD_COMMENTS = 2;
const MIN_BAD_SHARE = 1 / 4;

export const RECORD_LEGEND =
  "Each figure counts comments: confirmed by the reporter, retracted by a maintainer, given 👍 or 👎, or followed by a commit or pull request that fixed the issue.";
export const CONFIG_ADVICE =
  "Advice does badly when at least two of its comments, and a quarter of them, were retracted, disliked or fixed. One person's dislikes alone do not count. Read those issues first. To quiet that advice, set these keys in .github/traceback-triage.yml:";

/** The id of the row for comments without advice, such as a request for a log. */
const NO_ADVICE = "";
const ROW_NAMES = new Map([
  [MODEL_ADVICE, "the model's advice"],
  [NO_ADVICE, "other comments"],
]);

// Markers before release 1.1.0 have no `parts`, and record neither of these outcomes. Their comments say them in words.
const EARLIER_CONFIRMATIONS = ["**Update: the fix worked.**", "**Update: that output confirms it.**"];
const EARLIER_RETRACTIONS = ["**A maintainer has withdrawn the", "**A new look gives the verdict whose label"];

export function isVotedDown({ thumbsUp, thumbsDown }: Pick<LiveComment, "thumbsUp" | "thumbsDown">): boolean {
  return thumbsDown > thumbsUp;
}

/** `since` is the time back to which comments were read, or null if all were. */
export function countLiveRecord(
  comments: readonly LiveComment[],
  settings: Settings,
  since: string | null,
): LiveRecord {
  const byAdvice = new Map<string, Outcome[]>();
  for (const [id, outcome] of comments.flatMap(outcomesOf)) byAdvice.set(id, [...(byAdvice.get(id) ?? []), outcome]);
  const rank = ({ verdict, id }: RecordRow & { id: string }): number =>
    verdict === "does badly" ? 0 : id === NO_ADVICE ? 2 : 1;
  const rows = [...byAdvice]
    .sort(([idA, a], [idB, b]) => b.length - a.length || (idA < idB ? -1 : 1))
    .map(([id, outcomes]) => ({ id, ...toRow(id, outcomes, settings) }))
    .sort((a, b) => rank(a) - rank(b));
  const bad = rows.filter(({ verdict }) => verdict === "does badly").map(({ id }) => id);
  return {
    heading: `Live record: the installed bot posted ${counted(comments.length, "comment")}${since ? ` since ${since.slice(0, 10)}` : ""}`,
    rows,
    config: bad.length > 0 ? quietingConfig(bad, settings) : null,
  };
}

/** The comment's outcome under the id of each piece of advice that it has given. All of a model's advice has one id. */
function outcomesOf(comment: LiveComment): [string, Outcome][] {
  const { marker, body } = comment;
  const says = (sentences: readonly string[]): boolean =>
    !marker.parts && body.split("\n").some((line) => sentences.some((sentence) => line.startsWith(sentence)));
  const idsOf = (ids: readonly string[]): string[] =>
    ids.map((id) => (id.startsWith(MODEL_ADVICE) ? MODEL_ADVICE : id));
  const advised = new Set(idsOf(marker.signatures));
  if (advised.size === 0) {
    // An earlier release also emptied `signatures` when it retracted, so whose advice that was is not known.
    const isRetracted = marker.retracted !== undefined || says(EARLIER_RETRACTIONS);
    return [[NO_ADVICE, { ...comment, isConfirmed: false, isRetracted }]];
  }
  const confirmed = idsOf(says(EARLIER_CONFIRMATIONS) ? marker.signatures.slice(0, 1) : (marker.confirmed ?? []));
  const retracted = idsOf(marker.retracted ?? []);
  return [...advised].map((id) => [
    id,
    { ...comment, isConfirmed: confirmed.includes(id), isRetracted: retracted.includes(id) },
  ]);
}

function toRow(id: string, outcomes: readonly Outcome[], { config, catalog }: Settings): RecordRow {
  const bad = wentBadly(outcomes);
  const doesBadly = id !== NO_ADVICE && bad.length >= Math.max(MIN_BAD_COMMENTS, MIN_BAD_SHARE * outcomes.length);
  const isOn = id === MODEL_ADVICE ? config.model.write : catalog.signatures.some((signature) => signature.id === id);
  return {
    name: ROW_NAMES.get(id) ?? printableLine(id, 80),
    counts: Object.values(COLUMNS).map((counts) => outcomes.filter(counts).length),
    wentBadly: bad.map(({ issue, url }) => ({ name: `#${issue}`, url: webAddress(url.split("#", 1)[0] ?? "") })),
    verdict: doesBadly ? (isOn ? "does badly" : "already off") : null,
  };
}

/** The reporter's confirmation outweighs a 👎 and a fix. Anybody can give a 👎, so those of a single person do not count. */
function wentBadly(outcomes: readonly Outcome[]): Outcome[] {
  const disliked = outcomes.filter((outcome) => !outcome.isConfirmed && isVotedDown(outcome));
  const downvoters = new Set(disliked.flatMap(({ downvoter }) => downvoter ?? []));
  const isBySeveral = downvoters.size > 1 || disliked.some(({ thumbsDown }) => thumbsDown > 1);
  return outcomes.filter(
    (outcome) =>
      outcome.isRetracted || (!outcome.isConfirmed && (outcome.wasFixed || (isBySeveral && isVotedDown(outcome)))),
  );
}

/** The list replaces the repository's own, so it repeats what that disables. */
function quietingConfig(ids: readonly string[], { config }: Settings): string {
  const signatures = ids.filter((id) => id !== MODEL_ADVICE);
  const keys = {
    signatures: signatures.length > 0 ? { disable: [...config.signatures.disable, ...signatures] } : undefined,
    model: ids.includes(MODEL_ADVICE) ? { write: false } : undefined,
  };
  return loadYaml().stringify(keys).trimEnd();
}
