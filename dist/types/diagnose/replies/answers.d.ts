import type { Cue } from "../cues/cue.js";
/** How a reporter answers advice. */
export type Answer = Extract<Cue, "fix-failed" | "check-passed" | "check-confirms" | "fix-confirmed" | "solved" | "solved-otherwise">;
/** What a reply says about the advice. It is about the bot's check or fix only if it says so, or names one of `terms`. */
export declare function readAnswer(prose: readonly string[], terms: readonly string[]): Answer | null;
/** Whether the reply tells of a change made since the advice, rather than of one that had failed to help. */
export declare function tellsOfRepair(prose: readonly string[]): boolean;
/** What a reply holds against closing, short of an answer or a log. */
export declare function readReservations(prose: readonly string[]): Cue[];
