import type { Diagnosis, Unread } from "../diagnose/diagnosis.js";
/** The bot takes credit only where the reply gives it. */
export declare function updateNote({ turn, cues }: Diagnosis): string | null;
export declare const CUT_SHORT = "That trace stops before its error line. If you still have the log, please paste the rest of it.";
export declare function secretNote(kinds: readonly string[]): string;
export declare const UNADVISED: {
    readonly noFailure: "**No failure was found in this report,** so there is no advice to give.";
    readonly noFault: "**No known fault was found to explain this failure,** so there is no advice to give.";
};
export declare function mentionNote(owners: readonly string[]): string;
export declare function unreadNote(unread: readonly Unread[]): string;
