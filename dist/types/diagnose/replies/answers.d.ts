import type { REPLY_CUES } from "../cues/cue.js";
/** What a reply says of the advice. */
export type ReplyMeaning = (typeof REPLY_CUES)[number];
/**
 * What a reply seems to say of the advice. It counts as being about the bot's own check or fix only if it says so, or
 * names one of `terms`. Before the bot acts on a success, `confirmsPlainly` must agree.
 */
export declare function readAnswer(prose: readonly string[], terms: readonly string[]): ReplyMeaning | null;
/** Whether the reply tells of a change made since the advice, rather than of one that had failed to help. */
export declare function tellsOfRepair(prose: readonly string[]): boolean;
