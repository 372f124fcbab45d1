// A burst: many more people than usual report one failure within a few days, which suggests a broken release.
import type { BurstThresholds } from "../config/config.js";
import type { Diagnosis, Finding } from "../diagnose/diagnosis.js";
import { isBlame } from "../diagnose/diagnosis.js";
import { likenessOf } from "../failures/identity/likeness.js";
import { faultOf } from "./faults.js";
import { issuesWith } from "./links.js";
import type { OtherIssue, TrackerContext } from "./other-issue.js";

const HOUR = 3_600_000;
/** The usual number of reporters is the average over this many windows before the burst. */
const BASELINE_WINDOWS = 10;

/** The finding to count reports of: a blamed one, or else the first that can be linked and may be the project's. */
export function burstCandidate({ verdict, findings }: Diagnosis): Finding | undefined {
  if (isBlame(verdict)) return findings[0];
  if (verdict === "upstream") return undefined;
  return findings.find((one) => (one.verdict === "project" || one.verdict === "unknown") && likenessOf(one) !== null);
}

export function findBurst(diagnosis: Diagnosis, tracker: TrackerContext, thresholds: BurstThresholds): Burst | null {
  const { issue, others = [] } = tracker;
  const finding = others.length + 1 < thresholds.reporters ? undefined : burstCandidate(diagnosis);
  if (issue === undefined || finding === undefined) return null;
  const withholdsBlame = isBlame(diagnosis.verdict);
  const { likeness, known } = faultOf(finding);
  const rest = others.filter(({ number }) => number !== issue.number);
  // One set-up fault has many wordings, so a blamed finding also counts the reports of the same known fault.
  const sameFault = rest.filter(({ faults }) => withholdsBlame && known && faults.some((one) => one.known === known));
  const alike = [...new Set([...issuesWith(likeness, finding === diagnosis.findings[0], rest), ...sameFault])].sort(
    (a, b) => openedAt(a) - openedAt(b) || a.number - b.number,
  );
  if (alike.length + 1 < thresholds.reporters) return null;

  const now = openedAt(issue);
  const window = thresholds.hours * HOUR;
  const seenSince = others.reduce((oldest, other) => Math.min(oldest, openedAt(other)), now);
  const between = (from: number, to: number): OtherIssue[] =>
    alike.filter((other) => openedAt(other) >= from && openedAt(other) <= to);
  // Windows that end after this issue are tried too, so that a rerun on a burst's first issue finds the burst.
  for (const end of [now, ...between(now, now + window).map(openedAt)]) {
    const start = end - window;
    const issues = between(start, end);
    const reporters = countReporters([issue, ...issues]);
    const windows = Math.min(BASELINE_WINDOWS, Math.max(1, (start - seenSince) / window));
    const usual = countReporters(between(start - windows * window, start - 1)) / windows;
    if (reporters >= thresholds.reporters && reporters >= thresholds.factor * usual) {
      return { reporters, hours: thresholds.hours, issues, withholdsBlame };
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

export interface Burst {
  /** The failure was blamed on the reporter's set-up, and the burst takes that blame back. */
  readonly withholdsBlame: boolean;
  /** How many people reported the failure, this issue's reporter included. */
  readonly reporters: number;
  readonly hours: number;
  /** The other reports, oldest first. */
  readonly issues: readonly OtherIssue[];
}
