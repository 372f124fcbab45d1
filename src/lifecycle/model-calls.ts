// When a model is asked about an issue whose marker holds no answer to today's evidence. A model costs money and may
// answer differently each time, so it is asked only when the evidence has changed, and only so often.

import { isBlame } from "../diagnose/diagnosis.js";
import { holdsPicture } from "../diagnose/report/pictures.js";
import { exclusion } from "./decisions.js";
import { refutesAdvice } from "./failed-reads.js";
import { latest } from "./issue.js";
import type { PlanInput } from "./plan-input.js";
import { evidenceChangedAt, isRecent } from "./recency.js";

/** How many calls the reporter can cause on one issue. A maintainer's request is always answered. */
export const MAX_MODEL_CALLS = 6;

type Input = Pick<
  PlanInput,
  "state" | "policy" | "trigger" | "previous" | "decisions" | "history" | "report" | "diagnosis" | "lostFile"
>;

/** `recordedCalls` is the count in the marker. It is undefined if the marker has none, or there is no marker. */
export function decideCall(input: Input, recordedCalls: number | undefined): "ask" | "not-asked" | "capped" {
  const { state, policy, trigger, previous, decisions, lostFile } = input;
  // A closed or ignored issue is never sent to the model.
  if (exclusion(state.issue, policy.config)) return "capped";
  // The answer would be about part of the evidence, or could be neither used nor stored.
  if (lostFile || decisions.retracted || (decisions.handedOver && !previous.marker)) return "not-asked";
  const isCommanded = decisions.rerunAt >= judgedAt(input) && isRecent(decisions.rerunAt, state.issue);
  if (isCommanded || trigger === "manual-run" || trigger === "comment-backfill") return "ask";
  // A marker that counts calls would also hold the answer, had the evidence stayed the same.
  if (recordedCalls === undefined && !hasChanged(input)) return "not-asked";
  return trigger === "label-backfill" || callsSoFar(input, recordedCalls) < MAX_MODEL_CALLS ? "ask" : "capped";
}

/**
 * How many calls the issue may have caused. Edits count even with a marker, because an answer that an edit made stale
 * is never stored. Without a marker, everything that could have started a run counts.
 */
export function callsSoFar({ state, previous, history, report }: Input, recordedCalls = 0): number {
  if (previous.marker) return Math.max(recordedCalls, history.edits ?? 0);
  const events = state.events.filter(({ kind }) => kind === "renamed" || kind === "reopened");
  return (history.edits ?? MAX_MODEL_CALLS) + report.replies.length + events.length;
}

function judgedAt({ previous }: Input): string {
  return previous.marker ? (previous.comment?.updatedAt ?? "") : previous.labelledAt;
}

/** Whether the report has changed since the verdict that the issue shows. */
function hasChanged(input: Input): boolean {
  const { state, previous, diagnosis } = input;
  const pictured = diagnosis.answerUsage?.pending?.kind === "transcript" ? input.report.replies : [];
  const changedAt = latest(evidenceChangedAt(input), pictured.findLast(({ body }) => holdsPicture(body))?.updatedAt);
  if (previous.marker) return changedAt >= judgedAt(input);
  if (previous.verdict === "none" || (isBlame(previous.verdict) && refutesAdvice(diagnosis))) return true;
  return changedAt >= judgedAt(input) && isRecent(changedAt, state.issue);
}
