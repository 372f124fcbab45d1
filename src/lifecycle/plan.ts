import type { Advice } from "../advice/advice.js";
import { advise } from "../advice/advise.js";
import { splitComment } from "../comment/marker.js";
import type { Label } from "../config/labels.js";
import type { Policy } from "../config/settings.js";
import { because, type Reason } from "../reasons/reason.js";
import { type Result, toResult } from "../result/result.js";
import { botLabelings, lastCommand, readDecisions } from "./decisions.js";
import { type FailedRead, findLostRead, isAnswered, standingVerdict } from "./failed-reads.js";
import { hasLabel, type IssueState } from "./issue.js";
import { allowedComment, claimsOf, rewritten, stamp, wantedComment, withNewWarning } from "./posting.js";
import { readPreviousRun } from "./previous-run.js";
import { asConfigured, roleOf } from "./renames.js";
import { assigneeFor, mentioned } from "./routing.js";
import { type Case, type CommentMode, objected, type Situation, suggested } from "./situation.js";
import { STAMPS } from "./stamps.js";
import { allowedLines, withoutNews } from "./withdraw-only.js";

/** The state in which an issue should be. */
export interface Plan {
  /** The advice in words, less what people's decisions rule out. */
  readonly result: Result;
  /** With its marker. Null leaves the thread as it is. */
  readonly comment: string | null;
  /** The labels that the issue lacks. The last may be a stamp. */
  readonly adding: readonly Label[];
  /** The bot's own labels that should no longer be on the issue. */
  readonly unwanted: readonly string[];
  /** The owner to assign. */
  readonly assignee: string | null;
  readonly retracted: boolean;
  /** The failed read for want of which the bot adds nothing. */
  readonly lostRead: FailedRead | null;
}

export function planIssue(state: IssueState, found: Case, policy: Policy, mode: CommentMode): Plan {
  const { config } = policy;
  const { diagnosis } = found;
  const standing = readPreviousRun(state, config);
  const advice = advise(diagnosis, policy, found.context);
  const decisions = readDecisions(state, config, advice);
  const situation = { ...found, state, policy, mode, standing, decisions };
  // Once a maintainer has asked for a new look, what is gone for good no longer counts.
  const rerun = (lastCommand(state)?.createdAt ?? "") >= (standing.posted?.updatedAt ?? state.issue.createdAt);
  const failed = found.failedReads.filter(
    ({ passing, affectsVerdict }) => !decisions.retracted && (passing || !affectsVerdict || !rerun),
  );
  const now = {
    verdict: advice.verdict,
    signature: diagnosis.findings[0]?.signature,
    hushed: decisions.hushed !== null,
    inBurst: advice.labels.some(({ name }) => roleOf(name, config) === "possible-regression"),
  };
  const lostRead = findLostRead(failed, standing, now, config);
  if (!lostRead) return follow(situation);

  const why = because("read-failed", { source: lostRead.source });
  const onlyClosingEnds =
    standing.said?.suggestClose && standing.said.verdict === advice.verdict && objected(situation);
  const takesBack = onlyClosingEnds || isAnswered(diagnosis, standing, config);
  const hushed = { ...situation, decisions: { ...decisions, hushed: decisions.hushed ?? why } };
  return { ...(takesBack ? follow(hushed) : keep(hushed, advice, why)), lostRead };
}

/** Moves the issue to what the evidence now shows. */
function follow(given: Situation): Plan {
  const { state, policy, standing, decisions, archived } = given;
  const { config } = policy;
  const hushed = decisions.hushed !== null;
  const diagnosis = hushed && standing.said ? withoutNews(given.diagnosis, standing.said, config) : given.diagnosis;
  const situation = { ...given, diagnosis };
  const advice = adviseWithin(situation);
  const { silence, comment: outline } = allowedComment(situation, advice);

  // A run that failed after commenting may still have labels to add.
  const had = [...state.issue.labels, ...(standing.marker?.labels ?? [])].map((name) => asConfigured(name, config));
  const story = advice.comment?.story;
  const asks = typeof story === "object" && story !== null && story.needs.length + story.missing.length > 0;
  const labels = advice.labels.filter(({ name }) => {
    // Without the question, this label would have a stale bot close the issue for want of an answer.
    const needsQuestion = roleOf(name, config) === "needs-info";
    if (hasLabel([...decisions.declined, ...archived], name) || (needsQuestion && !asks)) return false;
    return hasLabel(had, name) || !(hushed || (needsQuestion && silence !== null));
  });
  const reasons = [...advice.reasons, ...notes(situation, advice, silence)];
  const result = toResult(given.diagnosis, { ...advice, labels, comment: outline, reasons });
  const adding = labels.filter(({ name }) => !hasLabel(state.issue.labels, name));
  const unwanted = standing.labels.filter((name) => !hasLabel(result.labels, name));
  const claims = claimsOf(situation, result, outline, silence !== null);
  return {
    result,
    comment: wantedComment(situation, result.comment, claims, unwanted.length > 0),
    adding: [...adding, ...stamp(situation, adding, outline, silence)],
    unwanted,
    assignee: assigneeFor(situation, advice, silence),
    retracted: decisions.retracted,
    lostRead: null,
  };
}

/** Leaves the verdict as it stands. People's decisions and secrets cannot wait for the failed read. */
function keep(situation: Situation, advice: Advice, why: Reason): Plan {
  const { diagnosis, standing, policy } = situation;
  const { posted, marker } = standing;
  const isClosing = (name: string): boolean => roleOf(name, policy.config) === "suggest-close";
  const unwanted = standing.labels.filter((name) => hasLabel(STAMPS, name) || (isClosing(name) && objected(situation)));
  const labels = standing.labels.filter((name) => !unwanted.includes(name));
  const { comment: outline } = allowedComment(situation, advice);
  const secrets = outline?.secrets ?? [];
  const now = toResult(diagnosis, { ...advice, comment: outline, reasons: [because("verdict-kept", { why })] });
  const result = {
    ...now,
    verdict: standingVerdict(standing, policy.config),
    suggestClose: suggested(situation) && !objected(situation),
    labels,
    comment: posted ? splitComment(posted.body).text : now.comment,
  };
  const first =
    !posted && now.comment ? rewritten(standing, now.comment, claimsOf(situation, result, outline, true)) : null;
  return {
    result,
    comment: posted && marker ? withNewWarning(posted, marker, secrets) : first,
    adding: stamp(situation, [], outline, null),
    unwanted,
    assignee: null,
    retracted: false,
    lostRead: null,
  };
}

function adviseWithin(situation: Situation): Advice {
  const { state, policy, decisions, context } = situation;
  const { posted, said } = situation.standing;
  // A burst drops out of sight as newer issues take its place in the listings.
  const wasInBurst = botLabelings(state).some(({ label }) => roleOf(label, policy.config) === "possible-regression");
  const hushed = decisions.hushed !== null;
  return advise(situation.diagnosis, policy, {
    ...context,
    keepOpen: objected(situation) || wasInBurst || (hushed && !suggested(situation)),
    uncompared: situation.mayHideBurst && !suggested(situation),
    hushed,
    retracted: decisions.retracted,
    rerunRequested: decisions.rerunRequested,
    allowed: hushed && posted && said ? allowedLines(posted.body, said, policy.config) : undefined,
    mentioned: mentioned(situation),
  });
}

function notes({ decisions, archived }: Situation, { labels }: Advice, silence: Reason | null): Reason[] {
  const { hushed, declined } = decisions;
  const among = (names: readonly string[]): Label[] => labels.filter(({ name }) => hasLabel(names, name));
  return [
    ...(hushed === null ? [] : [because("hushed", { why: hushed })]),
    ...(silence === null || silence === hushed ? [] : [because("no-comment", { why: silence })]),
    ...among(declined).map(({ name }) => because("label-declined", { name })),
    ...among(archived).map(({ name }) => because("label-archived", { name })),
  ];
}
