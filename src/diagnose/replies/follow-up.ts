// The model's reading of the replies to the advice, and the one better remedy that it may offer after a failure.

import type { GivenAdvice } from "../consultation/answer.js";
import { type Answer, asAnswer } from "../consultation/answer.js";
import { postableAdvice } from "../consultation/assess.js";
import type { AnswerLookup, AnswerWithPolicy } from "../consultation/consultation.js";
import { followUpQuestion } from "../consultation/digest.js";
import type { Examination } from "../examine.js";
import type { Post } from "../report/posts.js";
import { hasAdviceFailed } from "./read.js";

export interface FollowUp {
  /** The answer that holds the second remedy, once one has been offered. */
  readonly secondRemedy: AnswerWithPolicy | null;
  /** The replies to the latest advice, which is the second remedy if there is one. */
  readonly replies: readonly Post[];
  /** What the model made of those replies. Undefined if there are none, or it has not answered. */
  readonly answer: Answer | undefined;
}

/** A second remedy is looked for only this far into a thread. After so many replies, people have it in hand. */
const MAX_REPLIES = 5;

export function readFollowUp(examination: Examination, advice: GivenAdvice | null, lookup: AnswerLookup): FollowUp {
  const { policy } = lookup;
  const replies = examination.posts.slice(examination.advisedFrom);
  const given = advice ? [advice] : [];
  // The answers to the thread as it stood after each reply show when a second remedy was offered.
  for (let count = 1; count <= Math.min(replies.length, MAX_REPLIES); count++) {
    const question = followUpQuestion(examination, given, replies.slice(0, count));
    const answer = asAnswer(lookup.peek(question));
    const remedy = answer && postableAdvice({ answer, policy });
    if (!remedy || remedy.fix === advice?.fix) continue;
    if (!hasAdviceFailed(replies.slice(0, count), advice, examination.reported[0], answer)) continue;
    lookup.need(question);
    const later = replies.slice(count);
    const last = later.length > 0 ? lookup.need(followUpQuestion(examination, [...given, remedy], later)) : undefined;
    return { secondRemedy: { answer, policy }, replies: later, answer: asAnswer(last) };
  }
  return {
    secondRemedy: null,
    replies,
    answer: asAnswer(lookup.need(followUpQuestion(examination, given, replies))),
  };
}
