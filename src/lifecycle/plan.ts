import type { Advice, Restraint } from "../advice/advice.js";
import { advise } from "../advice/advise.js";
import { hasLabel } from "../advice/label-names.js";
import { splitComment } from "../comment/marker.js";
import type { Label } from "../config/labels.js";
import { because, type Reason } from "../reasons/reason.js";
import { type Result, toResult } from "../result/result.js";
import { labelsToKeep, reasonToFreeze } from "./failed-reads.js";
import type { PlanInput } from "./plan-input.js";
import { commentBody } from "./posting.js";
import { botLabelings } from "./previous-run.js";
import { roleOf } from "./renames.js";
import { findRestraint } from "./restraint.js";
import { chooseAssignee, mentionsAllowed } from "./routing.js";

/** The state in which an issue should be. */
export interface Plan {
  readonly advice: Advice;
  readonly result: Result;
  /** The comment's whole body, with its marker. Null leaves the thread as it is. */
  readonly comment: string | null;
  /** The labels that the issue lacks. */
  readonly adding: readonly Label[];
  /** The bot's own labels that should no longer be on the issue. */
  readonly removing: readonly string[];
  readonly assignee: string | null;
}

export function planIssue(input: PlanInput): Plan {
  const { state, policy, previous, decisions, diagnosis, context } = input;
  const restraint = findRestraint(input);
  const advice = advise(diagnosis, policy, {
    ...context,
    previous,
    restraint,
    keepOpen: reasonToKeepOpen(input, restraint),
    retracted: decisions.retracted,
    declined: decisions.declined,
    mentioned: mentionsAllowed(input),
  });

  const failedRead = reasonToFreeze(input, advice);
  if (failedRead) {
    const why = because("read-failed", { source: failedRead.source });
    // An earlier run may have stopped after editing the comment, before it removed the labels that no longer apply.
    const listed = previous.ownLabels.filter((name) => hasLabel(previous.marker?.labels ?? [], name));
    const removing = previous.ownLabels.filter((name) => !listed.includes(name));
    const comment = splitComment(previous.comment?.body ?? "").text;
    const result = { ...resultKeepingVerdict(input, advice, listed, why), comment };
    return { advice, result, comment: null, adding: [], removing, assignee: null };
  }

  const frozenLabels = labelsToKeep(input, advice, restraint?.withdrawOnly ?? false);
  const result = frozenLabels
    ? resultKeepingVerdict(input, advice, frozenLabels, restraint?.reason ?? because("model-failed"))
    : toResult(diagnosis, advice);
  const labels = frozenLabels ? [] : advice.labels;
  return {
    advice,
    result,
    comment: commentBody(input, advice, result.comment, restraint !== null || frozenLabels !== null),
    adding: labels.filter(({ name }) => !hasLabel(state.issue.labels, name)),
    removing: previous.ownLabels.filter((name) => !hasLabel(result.labels, name)),
    assignee: restraint || frozenLabels ? null : chooseAssignee(input, advice),
  };
}

/** What rules out a close suggestion on this issue, whatever the report shows. */
function reasonToKeepOpen(input: PlanInput, restraint: Restraint | null): Reason | null {
  const { state, policy, trigger, previous, decisions, lostFile, mayHideBurst, missingAnswer } = input;
  if (decisions.keepOpen) return because("looked-after");
  // A burst drops out of sight as newer issues push it out of the listings, so its label's event is the record.
  if (botLabelings(state).some(({ label }) => roleOf(label, policy.config) === "possible-regression"))
    return because("was-in-burst");
  if (lostFile) return because("read-failed", { source: lostFile.source });
  if (missingAnswer === "failed") return because("model-failed");
  if (missingAnswer === "capped") return because("model-capped");

  // The rest stop a new suggestion, and leave one that stands.
  if (previous.suggestClose) return null;
  if (mayHideBurst) return because("uncompared");
  // Whoever backfills labels alone has asked for this label without its explanation.
  return restraint && (restraint.withdrawOnly || trigger !== "label-backfill") ? restraint.reason : null;
}

/** The result of a run that leaves the verdict to an earlier one. */
function resultKeepingVerdict(input: PlanInput, advice: Advice, labels: readonly string[], why: Reason): Result {
  const { policy, previous, diagnosis } = input;
  const removed = previous.ownLabels
    .filter((name) => !labels.includes(name))
    .map((name) => roleOf(name, policy.config));
  const isWithdrawn = previous.verdict === "none" || removed.some((role) => role === previous.verdict);
  return {
    ...toResult(diagnosis, { ...advice, reasons: [because("verdict-kept", { why })] }),
    verdict: isWithdrawn && diagnosis.verdict !== "none" ? "unknown" : previous.verdict,
    suggestClose: previous.suggestClose && !removed.includes("suggest-close"),
    labels,
  };
}
