import type { Diagnosis, Finding } from "../diagnose/diagnosis.js";
import { type Likeness, likenessOf } from "../failures/identity/likeness.js";
import { isSameFailure } from "../failures/identity/similarity.js";
import type { OtherIssue, TrackerContext } from "./other-issue.js";
import { type Precedent, UNRESOLVED } from "./resolution.js";

const MAX_RELATED = 3;

export interface Related {
  /** The failure that they share. */
  readonly finding: Finding;
  readonly precedents: readonly Precedent[];
}

export function bare({ number, state, stateReason }: Pick<Precedent, "number" | "state" | "stateReason">): Precedent {
  return { number, state, stateReason, release: null, ...UNRESOLVED };
}

export function isDuplicate({ stateReason, duplicateOf }: Precedent): boolean {
  return stateReason === "duplicate" || duplicateOf !== null;
}

/**
 * The issues that show a failure of this report: first those in which it is the first finding. A failure that comes
 * first in neither report links nothing, as it is usually noise, such as an error while the program shuts down.
 */
export function issuesWith(likeness: Likeness | null, isFirst: boolean, issues: readonly OtherIssue[]): OtherIssue[] {
  const positions = issues.map(({ faults }) => faults.findIndex((fault) => isSameFailure(likeness, fault.likeness)));
  return [
    ...issues.filter((_, at) => positions[at] === 0),
    ...issues.filter((_, at) => isFirst && (positions[at] ?? 0) > 0),
  ];
}

/** The first finding that earlier issues show too, and those issues, newest first within the order of `issuesWith`. */
export function findAlike(
  { findings }: Diagnosis,
  { issue, others = [] }: TrackerContext,
): { finding: Finding; issues: OtherIssue[] } | null {
  const earlier = others
    .filter(({ number }) => issue === undefined || number < issue.number)
    .sort((a, b) => b.number - a.number);
  if (earlier.length === 0) return null;
  for (const [index, finding] of findings.entries()) {
    const issues = issuesWith(likenessOf(finding), index === 0, earlier);
    if (issues.length > 0) return { finding, issues };
  }
  return null;
}

/** The look-alikes that lead to an answer, with each duplicate replaced by its original. */
export function findRelated(diagnosis: Diagnosis, tracker: TrackerContext): Related | null {
  const alike = findAlike(diagnosis, tracker);
  if (alike === null) return null;
  const known = new Map(tracker.precedents?.map((precedent) => [precedent.number, precedent]));
  const look = (other: Parameters<typeof bare>[0]): Precedent => known.get(other.number) ?? bare(other);
  // Issues can be closed as duplicates of each other, so a chain is followed only so far.
  const original = (one: Precedent, steps = MAX_RELATED): Precedent =>
    one.duplicateOf === null || steps === 0
      ? one
      : original(look({ number: one.duplicateOf, state: null, stateReason: null }), steps - 1);

  const found = alike.issues.map(look);
  const all = found.map((one) => original(one)).filter(({ number }) => number !== tracker.issue?.number);
  const pool = all.some((one) => !isDuplicate(one)) ? all.filter((one) => !isDuplicate(one)) : all;
  const leads = [
    pool.find(({ number }) => found.some(({ duplicateOf }) => duplicateOf === number)),
    pool.find(({ fix }) => fix),
    pool.find(({ answer }) => answer),
  ];
  // One of each kind is chosen first, so that no kind crowds out another.
  const chosen = distinct([...leads, pool.find(({ state }) => state === "open"), ...pool]).slice(0, MAX_RELATED);
  const precedents = distinct([...leads, ...pool]).filter((one) => chosen.some(({ number }) => number === one.number));
  return precedents.length > 0 ? { finding: alike.finding, precedents } : null;
}

function distinct(precedents: readonly (Precedent | undefined)[]): Precedent[] {
  return [...new Map(precedents.flatMap((one) => (one ? [[one.number, one] as const] : []))).values()];
}
