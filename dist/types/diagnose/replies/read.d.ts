import type { Answer, GivenAdvice } from "../consultation/answer.js";
import type { Cue } from "../cues/cue.js";
import type { Project } from "../diagnosis.js";
import type { MatchedFailure } from "../finding.js";
import type { Post } from "../report/posts.js";
import { type ReplyMeaning } from "./answers.js";
/** Of a long thread, only so many replies are given to a signature's patterns. */
export declare const MAX_REPLIES_READ = 10;
export interface Reading {
    readonly meaning: ReplyMeaning | null;
    /** Nothing but thanks has followed the reply that gave `meaning`. */
    readonly isLastWord: boolean;
}
/** The cues of replies. A plea for help there follows from the bot's comment, and is no evidence. */
export declare function replyCues(replies: readonly Post[], project: Project): Cue[];
/**
 * What the replies say of the advice. `failure` is given where the advice came with a signature's check. The model's
 * reading replaces that of the phrases, except that it cannot turn a failure into a success.
 */
export declare function readReplies(replies: readonly Post[], advice: GivenAdvice | null, failure: MatchedFailure | undefined, model: Answer | undefined): Reading;
/** Whether the replies leave room for a second remedy. If the model gave no outcome, their phrases decide. */
export declare function hasAdviceFailed(replies: readonly Post[], advice: GivenAdvice | null, failure: MatchedFailure | undefined, model: Answer): boolean;
export declare function holdsFailure({ failures }: Post): boolean;
