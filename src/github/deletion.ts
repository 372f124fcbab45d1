// Whether an issue without the bot's comment once had one. No single sign can be trusted, so any of three will do.

import { advise } from "../advice/advise.js";
import type { Policy } from "../config/settings.js";
import type { Diagnosis, Report } from "../diagnose/diagnosis.js";
import { botLabelings } from "../lifecycle/decisions.js";
import { hasLabel, type IssueState } from "../lifecycle/issue.js";
import type { Deletion } from "../lifecycle/situation.js";
import { commentShownAt, labelledInSilence } from "../lifecycle/stamps.js";
import { botComments, reporterReplies } from "../lifecycle/thread.js";
import type { GitHubClient } from "./api/client.js";
import type { IssueRef } from "./events.js";
import { lastEdit, latest, readHistory } from "./read/edits.js";
import type { Evidence } from "./read/evidence.js";

/** `edited` says that an edit started this run, which stands in where GraphQL does not date the edits. */
export async function findDeletion(
  octokit: GitHubClient,
  ref: IssueRef,
  state: IssueState,
  { report, diagnosis, context, examine }: Evidence,
  policy: Policy,
  edited: boolean,
): Promise<Deletion | null> {
  const labelings = botLabelings(state);
  const leavesNoLabels = Object.values(policy.config.labels).every((name) => name === null);
  const advice = advise(diagnosis, policy, context);
  if (botComments(state).length > 0 || advice.comment === null || (labelings.length === 0 && !leavesNoLabels))
    return null;

  const history = await readHistory(octokit, ref);
  const editedAt = lastEdit(history, state, edited);
  const replies = reporterReplies(state);
  const repliesWhere = (test: (updatedAt: string) => boolean): Report["replies"] =>
    report.replies?.filter((_, index) => test(replies[index]?.updatedAt ?? ""));

  const at = latest(history?.deletedAt, commentShownAt(state, policy.config));
  if (at !== "") {
    const since = {
      ...(editedAt >= at ? report : { title: "", body: "" }),
      replies: repliesWhere((time) => time > at),
    };
    return { at, warned: diagnosis.secrets.length === 0 || (await examine(since)).secrets.length === 0 };
  }

  // The remaining labels come with a comment only at times. If the report of that time is still there, it tells.
  const labelledAt = labelings.at(-1)?.createdAt ?? "";
  const sameLabels = advice.labels.some(({ name }) => labelings.some(({ label }) => hasLabel([name], label)));
  if (!sameLabels || labelledInSilence(state) || editedAt >= labelledAt) return null;
  const known = repliesWhere((time) => time <= labelledAt);
  const then: Diagnosis = known?.length === replies.length ? diagnosis : await examine({ ...report, replies: known });
  return advise(then, policy, context).comment?.story ? { at: labelledAt, warned: false } : null;
}
