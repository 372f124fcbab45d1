import type { GivenAdvice } from "../consultation/answer.js";
import { type Answer } from "../consultation/answer.js";
import type { AnswerLookup, AnswerWithPolicy } from "../consultation/consultation.js";
import type { Examination } from "../examine.js";
import type { Post } from "../report/posts.js";
export interface FollowUp {
    /** The answer that holds the second remedy, once one has been offered. */
    readonly secondRemedy: AnswerWithPolicy | null;
    /** The replies to the latest advice, which is the second remedy if there is one. */
    readonly replies: readonly Post[];
    /** What the model made of those replies. Undefined if there are none, or it has not answered. */
    readonly answer: Answer | undefined;
}
export declare function readFollowUp(examination: Examination, advice: GivenAdvice | null, lookup: AnswerLookup): FollowUp;
