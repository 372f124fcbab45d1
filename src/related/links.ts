// Chooses the earlier issues that a comment links to.
import type { Diagnosis, Finding } from "../diagnose/diagnosis.js";
import { type Likeness, likenessOf } from "../failures/identity/likeness.js";
import { isSameFailure } from "../failures/identity/similarity.js";
import type { OtherIssue, TrackerContext } from "./other-issue.js";
import { type Precedent, UNRESOLVED } from "./resolution.js";

const MAX_RELATED = 3;
/** Two issues can be closed as duplicates of each other, so a chain of duplicates is followed only this far. */
const MAX_DUPLICATE_STEPS = 3;

export interface Related {
  /** The finding of this report that the earlier issues show too. */
  readonly finding: Finding;
  readonly precedents: readonly Precedent[];
}

/** An issue of which nothing has been looked up but its state. */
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

/** The most useful of the issues that `findAlike` finds, with each duplicate replaced by its original. */
export function findRelated(diagnosis: Diagnosis, tracker: TrackerContext): Related | null {
  const alike = findAlike(diagnosis, tracker);
  if (alike === null) return null;
  const lookedUp = new Map(tracker.precedents?.map((precedent) => [precedent.number, precedent]));
  const precedentOf = (other: Parameters<typeof bare>[0]): Precedent => lookedUp.get(other.number) ?? bare(other);
  const originalOf = (one: Precedent, steps = MAX_DUPLICATE_STEPS): Precedent =>
    one.duplicateOf === null || steps === 0
      ? one
      : originalOf(precedentOf({ number: one.duplicateOf, state: null, stateReason: null }), steps - 1);

  const found = alike.issues.map(precedentOf);
  const originals = found.map((one) => originalOf(one)).filter(({ number }) => number !== tracker.issue?.number);
  const candidates = originals.every(isDuplicate) ? originals : originals.filter((one) => !isDuplicate(one));
  // An original, a fixed, an answered and an open issue are chosen first, so that no kind crowds out another.
  const resolved = [
    candidates.find(({ number }) => found.some(({ duplicateOf }) => duplicateOf === number)),
    candidates.find(({ fix }) => fix),
    candidates.find(({ answer }) => answer),
  ];
  const open = candidates.find(({ state }) => state === "open");
  const chosen = distinct([...resolved, open, ...candidates]).slice(0, MAX_RELATED);
  // The open issue is sure of a place, but is not listed ahead of newer ones.
  const precedents = distinct([...resolved, ...candidates]).filter((one) =>
    chosen.some(({ number }) => number === one.number),
  );
  return precedents.length > 0 ? { finding: alike.finding, precedents } : null;
}

function distinct(precedents: readonly (Precedent | undefined)[]): Precedent[] {
  return [...new Map(precedents.flatMap((one) => (one ? [[one.number, one] as const] : []))).values()];
}
