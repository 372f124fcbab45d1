// A failed read is not new evidence. A run that knows less than an earlier one leaves that one's work as it is, unless
// the reporter or a maintainer has acted since. Then it takes back whatever it cannot support.

import type { Advice } from "../advice/advice.js";
import { holdsKind, keyOf, type PartKind } from "../advice/parts.js";
import { textHash } from "../comment/marker.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
import type { FailedRead, PlanInput } from "./plan-input.js";
import type { PreviousRun } from "./previous-run.js";
import { evidenceChangedAt, hasRepliedSince } from "./recency.js";
import { roleOf } from "./renames.js";
import type { DatedReport } from "./thread.js";

/** The parts that come and go with the results of a search for other issues. */
const FROM_SEARCH: PartKind[] = ["link", "burst", "upgrade", "quote", "next-step", "withdrawn", "footer"];

function countFiles(report: DatedReport): number {
  return [report, ...report.replies].reduce((count, { files = [] }) => count + files.length, 0);
}

/** The failed download that the standing verdict may rest on. */
export function findLostFile(
  failed: readonly FailedRead[],
  report: DatedReport,
  { marker, labelledAt }: PreviousRun,
  adviceRequested: boolean,
): FailedRead | null {
  const retryable = failed.find((read) => read.retryable);
  if (!marker) return (labelledAt !== "" && retryable) || null;
  // After `/triage`, the bot judges without a file that is gone for good.
  const lost = adviceRequested ? retryable : (retryable ?? failed[0]);
  return (countFiles(report) < Number(marker.kept?.files) && lost) || null;
}

/** What the marker must keep, so that a run whose reads fail can tell whether anything else has changed. */
export function keptForFailedReads(input: PlanInput, keys: readonly string[]): PlanInput["kept"] {
  const { report, diagnosis, previous, lostFile } = input;
  // A lost file goes on counting, so that the next run misses it too.
  const files = lostFile ? (previous.marker?.kept?.files ?? countFiles(report) + 1) : countFiles(report);
  return {
    ...(files ? { files, posts: hashOfPosts(report) } : {}),
    ...(holdsKind(keys, "link", "burst") ? { quoted: hashOfQuotable(diagnosis) } : {}),
  };
}

/** The failed read because of which the comment and the labels stay exactly as they are. Null if they need not. */
export function reasonToFreeze(input: PlanInput, advice: Advice): FailedRead | null {
  const { previous, decisions, report, diagnosis, lostFile, lostSearch } = input;
  const { marker, comment } = previous;
  if (!marker || !comment || advice.retracted || (previous.suggestClose && decisions.keepOpen)) return null;
  // Markers from before 1.1.0 keep neither hash.
  const { posts, quoted } = marker.kept ?? {};
  if (lostFile) {
    const isUnchanged = posts ? posts === hashOfPosts(report) : !hasRepliedSince(comment.updatedAt, report);
    return isUnchanged ? lostFile : null;
  }
  if (!lostSearch || (previous.suggestClose && !advice.suggestClose)) return null;
  const keys = advice.parts.map(keyOf);
  const lost = previous.parts.filter((key) => !keys.includes(key));
  const changed = [...lost, ...keys.filter((key) => !previous.parts.includes(key))];
  const onlySearchDiffers =
    holdsKind(lost, "link", "burst") && changed.every((key) => holdsKind([key], ...FROM_SEARCH));
  return onlySearchDiffers && (!quoted || quoted === hashOfQuotable(diagnosis)) ? lostSearch : null;
}

/**
 * For an issue without the bot's comment, whose labels this run knows too little to judge: those that are to stay.
 * Null if the advice decides the labels, as it usually does.
 */
export function labelsToKeep(input: PlanInput, advice: Advice, withdrawOnly: boolean): string[] | null {
  const { policy, previous, decisions, report, diagnosis, lostFile, lostSearch, missingAnswer } = input;
  if (previous.parts.length > 0 || advice.retracted || advice.burst?.withholdsBlame) return null;
  const roles = previous.ownLabels.map((name) => roleOf(name, policy.config));
  const lostBurst = lostSearch !== null && !advice.burst && roles.includes("possible-regression");
  // The built-in judge may stand in for a model only in a comment, whose marker records that it did. Its labels alone
  // would pass for the model's, and the model would never be asked again.
  const standsIn =
    missingAnswer === "failed" && advice.parts.some(({ kind }) => kind !== "secret" && kind !== "footer");
  const hasChanged = evidenceChangedAt(input) >= previous.labelledAt;
  const lacksTemplates = !hasChanged && differsForLackOfTemplates(input, advice);
  if (!lostFile && !lostBurst && !lacksTemplates && (!missingAnswer || standsIn)) return null;

  const hasReplied = hasRepliedSince(previous.labelledAt, report);
  const isInDoubt = refutesAdvice(diagnosis) || (withdrawOnly && hasChanged) || (lostFile !== null && hasReplied);
  return previous.ownLabels.filter((_, index) => {
    const role = roles[index];
    if (role === "suggest-close") return !(isInDoubt || hasReplied || hasChanged || decisions.keepOpen);
    return !isInDoubt || (role !== "environment" && role !== "usage" && role !== "needs-info");
  });
}

/** Whether an event's run, which could not read the issue templates, would change the verdict of an earlier one. */
function differsForLackOfTemplates(
  { lostTemplates, trigger, previous, decisions }: PlanInput,
  advice: Advice,
): boolean {
  if (!lostTemplates || trigger !== "event" || decisions.rerunAt >= previous.labelledAt) return false;
  return advice.verdict !== previous.verdict || advice.suggestClose !== previous.suggestClose;
}

/** Whether the reporter's replies have overturned the advice on the opening report. */
export function refutesAdvice({ turn }: Diagnosis): boolean {
  return turn !== null && turn !== "fix-confirmed" && turn !== "check-confirms";
}

function hashOfPosts({ title, body, replies }: DatedReport): string {
  return textHash(JSON.stringify([title, body, ...replies.map((reply) => reply.body)]));
}

/** Covers all the report's text that a comment can repeat. */
function hashOfQuotable({ findings, facts, unread }: Diagnosis): string {
  const quotable = findings.map(({ rootCause, source, consequences, frames }) => [
    rootCause,
    source,
    consequences,
    frames,
  ]);
  return textHash(JSON.stringify([quotable, facts, unread]));
}
