// Every state of a thread in which the bot must add nothing to its comment. advice/allowed.ts applies the result.

import type { Restraint } from "../advice/advice.js";
import { hasLabel } from "../advice/label-names.js";
import { verdictRole } from "../config/labels.js";
import { findSecrets } from "../log/secrets/mask.js";
import { because, type Reason } from "../reasons/reason.js";
import { latest } from "./issue.js";
import type { PlanInput } from "./plan-input.js";
import { botLabelings, RETIRED_LABELS } from "./previous-run.js";
import { evidenceChangedAt, isRecent, repliedAt } from "./recency.js";

export function findRestraint(input: PlanInput): Restraint | null {
  const onlyWithdraw = reasonToOnlyWithdraw(input);
  const reason = onlyWithdraw ?? (input.previous.parts.length === 0 ? reasonNotToPost(input) : null);
  return reason && { reason, withdrawOnly: onlyWithdraw !== null, mayWarn: mayWarn(input) };
}

/** People have taken the issue on, or this run knows less than the one that gave the verdict. */
function reasonToOnlyWithdraw({ decisions, previous, lostFile, missingAnswer }: PlanInput): Reason | null {
  if (decisions.handedOver) return decisions.handedOver;
  if (lostFile) return because("read-failed", { source: lostFile.source });
  if (missingAnswer === "capped") return because("model-capped");
  const hasRunBefore = previous.marker !== null || previous.labelledAt !== "";
  return missingAnswer === "failed" && hasRunBefore ? because("model-failed") : null;
}

/** Why an issue without the bot's comment does not get one. */
function reasonNotToPost(input: PlanInput): Reason | null {
  if (input.trigger === "label-backfill") return because("comment-held");
  return input.missingAnswer === "not-asked" || !isDue(input) ? because("already-triaged") : null;
}

/**
 * The bot comments before it labels. So its labels without its comment mean that it had nothing to say, that a backfill
 * held the comment back, or that somebody deleted it. In each case it now posts only on request, or for a new failure.
 */
function isDue(input: PlanInput): boolean {
  const { state, policy, trigger, previous, decisions, history, report, diagnosis } = input;
  const label = expectedLabel(input);
  // Workflows share one login, so a deleted comment may have been another's. Had it been the bot's, a label would show.
  if (previous.labelledAt === "" && label !== null) return true;
  if (lastTrace(input) === "" && decisions.rerunAt === "") return true;

  const wasDeleted = history.deletedAt !== "" && history.deletedAt >= previous.labelledAt;
  const isUnseen = (time = ""): boolean => time >= lastTrace(input) && isRecent(time, state.issue);
  if (trigger === "manual-run" || (trigger === "comment-backfill" && !wasDeleted) || isUnseen(decisions.rerunAt))
    return true;
  if (diagnosis.findings.some((finding) => isUnseen(repliedAt(finding, report)))) return true;

  // An edit may only have mended a typo, so it counts as a new failure only if it changes the verdict.
  const standing = [...state.issue.labels, ...decisions.declined];
  const isNewVerdict =
    label !== null && !hasLabel(standing, label) && !hasLabel(standing, policy.config.labels["possible-regression"]);
  if (isNewVerdict && evidenceChangedAt(input) >= previous.labelledAt) return true;

  // Backfills before 1.1.0 promised the comment that they held back at the reporter's next reply.
  const retired = botLabelings(state).findLast((event) => hasLabel(Object.values(RETIRED_LABELS), event.label));
  return retired?.label === RETIRED_LABELS.backfilled && !wasDeleted && isUnseen(report.replies.at(-1)?.createdAt);
}

/** Whether the plan can depend on the issue's edit history, which costs a request. */
export function needsHistory(input: Pick<PlanInput, "previous" | "decisions" | "diagnosis" | "policy">): boolean {
  const { previous, decisions, diagnosis } = input;
  if (previous.parts.length > 0) return false;
  if (previous.labelledAt !== "" || diagnosis.secrets.length > 0) return true;
  const mayComment = diagnosis.contents.isBugReport || diagnosis.unread.length > 0 || decisions.rerunAt !== "";
  return mayComment && expectedLabel(input) === null;
}

/** The label that a run with this diagnosis leaves on the issue. Null if it leaves none. */
function expectedLabel({ diagnosis, policy }: Pick<PlanInput, "diagnosis" | "policy">): string | null {
  const role = verdictRole(diagnosis.verdict) ?? (diagnosis.needs.length > 0 ? "needs-info" : null);
  return role && policy.config.labels[role];
}

/** The last time at which the bot is known to have acted on an issue that has no comment of its own now. */
function lastTrace({ previous, history }: PlanInput): string {
  return latest(previous.labelledAt, history.deletedAt);
}

/** A warning is posted alone even where advice may not be, but only once for each secret. */
function mayWarn(input: PlanInput): boolean {
  const { state, trigger, previous, history, report, diagnosis } = input;
  if (previous.comment) return true;
  if (state.issue.locked || trigger === "label-backfill" || diagnosis.secrets.length === 0) return false;
  const since = lastTrace(input);
  const posts = [
    ...(history.editedAt >= since ? [{ ...report, body: `${report.title}\n${report.body}` }] : []),
    ...report.replies.filter(({ updatedAt }) => updatedAt >= since),
  ];
  const texts = posts.flatMap(({ body, files = [] }) => [body, ...files.map(({ text }) => text)]);
  return texts.some((text) => findSecrets(text).length > 0);
}
