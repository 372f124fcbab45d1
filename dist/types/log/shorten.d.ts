/** How much of a limit goes to the end of the log. */
export declare const TAIL_SHARE: number;
/** Joins the start and the end of a log, each cut back to whole lines. `tail` starts somewhere in line `tailLine`. */
export declare function joinEnds(head: string, tail: string, tailLine: number): string;
/** The line number that a gap's line gives; null for any other line. */
export declare function resumesAt(line: string): number | null;
/** The text without its middle, if it has more than `maxLength` characters or `maxLines` lines. */
export declare function shorten(text: string, maxLength: number, maxLines?: number): string;
