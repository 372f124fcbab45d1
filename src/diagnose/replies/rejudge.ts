// Judges a report again, in the light of the reporter's replies to the advice.

import { knownFaultOf } from "../../failures/identity/known-fault.js";
import type { BlameContext } from "../blame/context.js";
import type { Answer, GivenAdvice } from "../consultation/answer.js";
import type { AnswerWithPolicy } from "../consultation/consultation.js";
import type { Cue } from "../cues/cue.js";
import type { Diagnosis, Turn } from "../diagnosis.js";
import type { Examination } from "../examine.js";
import type { MatchedFailure } from "../finding.js";
import { type Judged, judgeFailures } from "../judge-failures.js";
import type { Post } from "../report/posts.js";
import type { ReplyMeaning } from "./answers.js";
import { readCheckIn } from "./check.js";
import type { FollowUp } from "./follow-up.js";
import { holdsFailure, MAX_REPLIES_READ, type Reading, readReplies } from "./read.js";

export interface Judgement extends Judged, Pick<Diagnosis, "turn" | "secondRemedy"> {
  /** The reporter has replied to the advice, and their last reply does not plainly confirm it. */
  readonly unconfirmed: boolean;
  /** The model's answer about the report itself. */
  readonly answer: Answer | undefined;
}

/** What the opening report was judged on. */
export interface RejudgeInput {
  readonly examination: Examination;
  readonly reported: readonly MatchedFailure[];
  readonly model: AnswerWithPolicy | undefined;
  /** The context that holds after these replies. */
  contextAfter(replies: readonly Post[], meaning?: Cue | null): BlameContext;
}

const TURNS: Readonly<Record<ReplyMeaning, Turn>> = {
  "fix-failed": "fix-failed",
  "check-refutes": "check-passes",
  "check-confirms": "check-confirms",
  "fix-confirmed": "fix-confirmed",
  solved: "fix-confirmed",
  "solved-otherwise": "fix-confirmed",
  "pictured-trouble": "new-failure",
  "new-trouble": "new-failure",
};

/** The failures that the replies bring. A check that fails prints an error too, and that is no new failure. */
export function findNewFailures(
  { examination, reported }: RejudgeInput,
  replies: readonly Post[],
): readonly MatchedFailure[] {
  const [primary] = reported;
  const checked = replies
    .slice(-MAX_REPLIES_READ)
    .flatMap((reply) => (primary && readCheckIn(reply, primary)?.lines) ?? []);
  const newFailures = examination.followUps.filter(({ root }) => !checked.includes(root.text));
  const known = reported.flatMap((failure) => knownFaultOf(failure) ?? []);
  return newFailures.every((failure) => known.includes(knownFaultOf(failure) ?? "")) ? [] : newFailures;
}

export function judgeNewFailures(
  input: RejudgeInput,
  newFailures: readonly MatchedFailure[],
  followUp?: FollowUp,
): Partial<Judgement> {
  const { examination, reported, model, contextAfter } = input;
  const { posts, followUpsFrom } = examination;
  // What the reporter says of a new failure is no evidence about the first one.
  const earlier = judgeFailures(reported, contextAfter(posts.slice(1, followUpsFrom)), model);
  // The model's part in a new failure is limited to the one further remedy that it may offer.
  const second = followUp?.secondRemedy;
  const answers = second ? followUp.replies : posts.slice(followUpsFrom + 1);
  const { meaning } = readReplies(answers, null, undefined, second ? followUp.answer : undefined);
  const hasFailed = meaning === "fix-failed" || meaning === "new-trouble" || (second && answers.some(holdsFailure));
  const context = contextAfter(posts.slice(1), hasFailed ? "fix-failed" : null);
  const later = judgeFailures(newFailures, context, second ? asPossible(second) : undefined);
  // A failure that has its answer gives way to the new one. An open one still comes first.
  const isSettled = earlier.findings.every(
    ({ verdict, band }) => band === "lead" || !["project", "unknown"].includes(verdict),
  );
  const [leading, trailing] = isSettled ? [later, earlier] : [earlier, later];
  const findings = [...leading.findings, ...trailing.findings];
  const reasons = [...leading.reasons, ...trailing.reasons];
  return { ...later, primary: leading.primary, findings, reasons, turn: "new-failure" };
}

export function judgeReplies(
  input: RejudgeInput,
  firstAdvice: GivenAdvice | null,
  followUp?: FollowUp,
): Partial<Judgement> {
  const { examination, reported, model, contextAfter } = input;
  const { posts, advisedFrom, followUps } = examination;
  const second = followUp?.secondRemedy;
  const replies = followUp?.replies ?? posts.slice(advisedFrom);
  const reading: Reading = second
    ? readReplies(replies, second.answer.advice ?? null, undefined, followUp.answer)
    : readReplies(replies, firstAdvice, reported[0], followUp?.answer);
  // A fault that is pasted again, in whatever words, is not fixed.
  const isPastedAgain = followUps.some(({ standing }) => standing === "cause");
  const meaning =
    isPastedAgain && reading.meaning && TURNS[reading.meaning] === "fix-confirmed" ? null : reading.meaning;
  const judged = judgeFailures(reported, contextAfter(posts.slice(1), meaning), second ? asPossible(second) : model);
  return {
    ...judged,
    turn: meaning && TURNS[meaning],
    unconfirmed: meaning === null || !reading.isLastWord,
    secondRemedy: Boolean(second),
  };
}

/** After one remedy has failed, the next is never more than a possible cause, until the reporter confirms it. */
function asPossible({ answer, policy }: AnswerWithPolicy): AnswerWithPolicy {
  // The model was shown no signature in its follow-up, so it has not checked one.
  return {
    answer: { ...answer, fits: undefined },
    policy: { ...policy, blame: Number.POSITIVE_INFINITY, label: undefined },
  };
}
