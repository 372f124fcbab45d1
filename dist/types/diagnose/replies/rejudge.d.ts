import type { BlameContext } from "../blame/context.js";
import type { Answer, GivenAdvice } from "../consultation/answer.js";
import type { AnswerWithPolicy } from "../consultation/consultation.js";
import type { Cue } from "../cues/cue.js";
import type { Diagnosis } from "../diagnosis.js";
import type { Examination } from "../examine.js";
import type { MatchedFailure } from "../finding.js";
import { type Judged } from "../judge-failures.js";
import type { Post } from "../report/posts.js";
import type { FollowUp } from "./follow-up.js";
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
/** The failures that the replies bring. A check that fails prints an error too, and that is no new failure. */
export declare function findNewFailures({ examination, reported }: RejudgeInput, replies: readonly Post[]): readonly MatchedFailure[];
export declare function judgeNewFailures(input: RejudgeInput, newFailures: readonly MatchedFailure[], followUp?: FollowUp): Partial<Judgement>;
export declare function judgeReplies(input: RejudgeInput, firstAdvice: GivenAdvice | null, followUp?: FollowUp): Partial<Judgement>;
