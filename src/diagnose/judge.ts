// Judges the failures that an issue is about, and then lets the reporter's replies overturn that.

import { knownFaultOf } from "../failures/identity/known-fault.js";
import { type BlameContext, blameContext } from "./blame/context.js";
import type { Weights } from "./blame/linear-model.js";
import { type Answer, asAnswer } from "./consultation/answer.js";
import { withinEvidence } from "./consultation/assess.js";
import type { Consultant, ModelVerdict } from "./consultation/consultation.js";
import { diagnosisQuestion, type GivenAdvice } from "./consultation/digest.js";
import { withModelRoot } from "./consultation/root.js";
import type { Cue } from "./cues/cue.js";
import type { Diagnosis, Finding, Turn } from "./diagnosis.js";
import type { Examination } from "./examine.js";
import type { MatchedFailure } from "./finding.js";
import { type Judged, judgeFailures } from "./judge-failures.js";
import type { ReplyMeaning } from "./replies/answers.js";
import { readCheckIn } from "./replies/check.js";
import { type FollowUp, readFollowUp } from "./replies/follow-up.js";
import { MAX_REPLIES_READ, type Reading, readReplies, replyCues } from "./replies/read.js";
import type { Post } from "./report/posts.js";

export interface Judgement extends Judged, Pick<Diagnosis, "turn" | "secondRemedy"> {
  /** The reporter has replied to the advice, and their last reply does not plainly confirm it. */
  readonly unconfirmed: boolean;
  /** The model's answer about the report itself. */
  readonly answer: Answer | undefined;
}

const TURNS: Readonly<Record<ReplyMeaning, Turn>> = {
  "fix-failed": "fix-failed",
  "check-passed": "check-passes",
  "check-confirms": "check-confirms",
  "fix-confirmed": "fix-confirmed",
  solved: "fix-confirmed",
  "solved-otherwise": "fix-confirmed",
  "pictured-trouble": "new-failure",
  "new-trouble": "new-failure",
};

/** What the steps below share. */
interface Hearing {
  readonly examination: Examination;
  readonly first: readonly MatchedFailure[];
  readonly model: ModelVerdict | undefined;
  /** The context that holds after these replies. */
  after(replies: readonly Post[], meaning?: Cue | null): BlameContext;
}

export function judge(examination: Examination, weights: Weights, consultant?: Consultant): Judgement {
  const { posts, project, advisedFrom } = examination;
  const question = consultant && diagnosisQuestion(examination, consultant.policy);
  // A report with no failure is asked about only while it is new. A reply to it needs no question from the bot.
  const isStale = examination.first.length === 0 && posts.length > 1;
  const answer = question && (!isStale || consultant.recall(question)) ? asAnswer(consultant.ask(question)) : undefined;
  const asked = consultant && answer && { answer, policy: consultant.policy };
  const first = asked ? withModelRoot(examination, asked) : examination.first;
  const model = asked && withinEvidence(asked, first[0]);
  const after: Hearing["after"] = (replies, meaning) =>
    blameContext(examination, weights, [...replyCues(replies, project), ...(meaning ? [meaning] : [])]);

  const opening = judgeFailures(first, after(posts.slice(1, advisedFrom)), model);
  const replies = posts.slice(advisedFrom);
  const unanswered = { ...opening, turn: null, unconfirmed: replies.length > 0, secondRemedy: false, answer };
  if (replies.length === 0 || first.length === 0) return unanswered;

  const hearing = { examination, first, model, after };
  const advice = adviceIn(opening.findings[0]);
  const further = newFailures(hearing, replies);
  // Where the bot gave no advice, no reply can be an answer to it.
  if (!advice && further.length === 0) return { ...unanswered, ...judgeFailures(first, after(posts.slice(1)), model) };

  const followUp = consultant ? readFollowUp({ ...examination, first }, advice, consultant) : undefined;
  const judged =
    further.length > 0 ? judgeNewFailures(hearing, further, followUp) : judgeReplies(hearing, advice, followUp);
  return { ...unanswered, ...judged };
}

function adviceIn(finding: Finding | undefined): GivenAdvice | null {
  return finding && finding.band !== "silent" ? (finding.modelAdvice ?? finding.explanation) : null;
}

/** The failures that the replies bring. A check that fails prints an error too, and that is no new failure. */
function newFailures({ examination, first }: Hearing, replies: readonly Post[]): readonly MatchedFailure[] {
  const [primary] = first;
  const checked = replies
    .slice(-MAX_REPLIES_READ)
    .flatMap((reply) => (primary && readCheckIn(reply, primary)?.lines) ?? []);
  const further = examination.further.filter(({ root }) => !checked.includes(root.text));
  const known = first.flatMap((failure) => knownFaultOf(failure) ?? []);
  return further.every((failure) => known.includes(knownFaultOf(failure) ?? "")) ? [] : further;
}

function judgeNewFailures(
  hearing: Hearing,
  further: readonly MatchedFailure[],
  followUp?: FollowUp,
): Partial<Judgement> {
  const { examination, first, model, after } = hearing;
  const { posts, furtherFrom } = examination;
  // What the reporter says of a new failure is no evidence about the first one.
  const earlier = judgeFailures(first, after(posts.slice(1, furtherFrom)), model);
  // The model's part in a new failure is limited to the one further remedy that it may offer.
  const second = followUp?.secondRemedy;
  const answers = second ? followUp.replies : posts.slice(furtherFrom + 1);
  const { meaning } = readReplies(answers, null, undefined, second ? followUp.answer : undefined);
  const hasFailed = meaning === "fix-failed" || meaning === "new-trouble" || (second && answers.some(holdsFailure));
  const context = after(posts.slice(1), hasFailed ? "fix-failed" : null);
  const later = judgeFailures(further, context, second ? asPossible(second) : undefined);
  // A failure that has its answer gives way to the new one. An open one still comes first.
  const isSettled = earlier.findings.every(
    ({ verdict, band }) => band === "lead" || !["project", "unknown"].includes(verdict),
  );
  const [a, b] = isSettled ? [later, earlier] : [earlier, later];
  const [findings, reasons] = [
    [...a.findings, ...b.findings],
    [...a.reasons, ...b.reasons],
  ];
  return { ...later, primary: a.primary, findings, reasons, turn: "new-failure" };
}

function holdsFailure({ failures }: Post): boolean {
  return failures.some(({ standing }) => standing === "cause");
}

function judgeReplies(hearing: Hearing, firstAdvice: GivenAdvice | null, followUp?: FollowUp): Partial<Judgement> {
  const { examination, first, model, after } = hearing;
  const { posts, advisedFrom, further } = examination;
  const second = followUp?.secondRemedy;
  const replies = followUp?.replies ?? posts.slice(advisedFrom);
  const reading: Reading = second
    ? readReplies(replies, second.answer.advice ?? null, undefined, followUp.answer)
    : readReplies(replies, firstAdvice, first[0], followUp?.answer);
  // A fault that is pasted again, in whatever words, is not fixed.
  const isPastedAgain = further.some(({ standing }) => standing === "cause");
  const meaning =
    isPastedAgain && reading.meaning && TURNS[reading.meaning] === "fix-confirmed" ? null : reading.meaning;
  const judged = judgeFailures(first, after(posts.slice(1), meaning), second ? asPossible(second) : model);
  return {
    ...judged,
    turn: meaning && TURNS[meaning],
    unconfirmed: meaning === null || !reading.isLastWord,
    secondRemedy: Boolean(second),
  };
}

/** After one remedy has failed, the next is never more than a possible cause, until the reporter confirms it. */
function asPossible({ answer, policy }: ModelVerdict): ModelVerdict {
  // The model was shown no signature in its follow-up, so it has not checked one.
  return {
    answer: { ...answer, fits: undefined },
    policy: { ...policy, blame: Number.POSITIVE_INFINITY, label: undefined },
  };
}
