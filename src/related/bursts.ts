import type { BurstThresholds } from "../config/config.js";
import type { Diagnosis, Finding } from "../diagnose/diagnosis.js";
import { isBlame } from "../diagnose/diagnosis.js";
import { likenessOf } from "../failures/identity/likeness.js";
import { faultOf } from "./faults.js";
import type { OtherIssue, TrackerContext } from "./other-issue.js";

const HOUR = 3_600_000;
/** The usual rate is taken over this many windows before the burst. */
const BASELINE_WINDOWS = 10;

/** The failure that a burst would be of: a blamed one, or the project's own. */
export function burstCandidate({ verdict, findings }: Diagnosis): Finding | undefined {
  return isBlame(verdict) ? findings[0] : findings.find((one) => one.verdict === "project" && likenessOf(one) !== null);
}

export function findBurst(diagnosis: Diagnosis, tracker: TrackerContext, limits: BurstThresholds): Burst | null {
  const { issue, others = [] } = tracker;
  const finding = others.length + 1 < limits.reporters ? undefined : burstCandidate(diagnosis);
  if (issue === undefined || finding === undefined) return null;
  const withholdsBlame = isBlame(diagnosis.verdict);
  const by = withholdsBlame ? "known" : "likeness";
  const key = faultOf(finding)[by];
  const alike = others
    .filter(({ number, faults }) => number !== issue.number && key !== null && faults.some((one) => one[by] === key))
    .sort((a, b) => openedAt(a) - openedAt(b) || a.number - b.number);
  if (alike.length + 1 < limits.reporters) return null;

  const now = openedAt(issue);
  const window = limits.hours * HOUR;
  const seenSince = others.reduce((oldest, other) => Math.min(oldest, openedAt(other)), now);
  const between = (from: number, to: number): OtherIssue[] =>
    alike.filter((other) => openedAt(other) >= from && openedAt(other) <= to);
  // Any window that holds this issue will do, so that a second look at a burst's first issue sees the burst too.
  for (const end of [now, ...between(now, now + window).map(openedAt)]) {
    const start = end - window;
    const issues = between(start, end);
    const reporters = countReporters([issue, ...issues]);
    const windows = Math.min(BASELINE_WINDOWS, Math.max(1, (start - seenSince) / window));
    const usual = countReporters(between(start - windows * window, start - 1)) / windows;
    if (reporters >= limits.reporters && reporters >= limits.factor * usual) {
      return { reporters, hours: limits.hours, issues, withholdsBlame };
    }
  }
  return null;
}

function openedAt({ createdAt }: Pick<OtherIssue, "createdAt">): number {
  return Date.parse(createdAt);
}

/** Deleted accounts cannot be told apart, and count as one. */
function countReporters(issues: readonly Pick<OtherIssue, "author">[]): number {
  return new Set(issues.map(({ author }) => author?.toLowerCase() ?? "ghost")).size;
}

/** Many people with one fault at once. */
export interface Burst {
  /** It looked like a fault of their set-ups. Otherwise it is the project's. */
  readonly withholdsBlame: boolean;
  /** How many, this issue's reporter included. */
  readonly reporters: number;
  readonly hours: number;
  /** Their other issues, oldest first. */
  readonly issues: readonly OtherIssue[];
}
