import type { GivenAdvice } from "../consultation/answer.js";
import type { REPLY_CUES } from "../cues/cue.js";
/** What a reply says of the advice. */
export type ReplyMeaning = (typeof REPLY_CUES)[number];
export declare const SENTENCE_END: RegExp;
/** The names by which a reply shows that it speaks of this advice. */
export declare function termsOf({ subject, title, check, fix }: GivenAdvice): string[];
/** Whether plain prose says that what the advice would check or install is in order already. */
export declare function saysCheckPasses(text: string, terms: readonly string[]): boolean;
/**
 * What a reply seems to say of the advice. It counts as being about the bot's own check or fix only if it says so, or
 * names one of `terms`. Before the bot acts on a success, `confirmsPlainly` must agree.
 */
export declare function readAnswer(prose: readonly string[], terms: readonly string[]): ReplyMeaning | null;
/** Whether the reply tells of a change made since the advice, rather than of one that had failed to help. */
export declare function tellsOfRepair(prose: readonly string[]): boolean;
