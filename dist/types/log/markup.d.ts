/** The state of the Markdown at the line that is being read. */
export interface Markup {
    fenced: boolean;
    quoted: boolean;
    inComment: boolean;
    block: number;
    /** The position of the last line with a fence. A fence that opens there is never closed, so it is ignored. */
    readonly lastFence: number;
    readonly lastCommentEnd: number;
    /** The position of the line that closes an open paste in single back-ticks; -1 if none is open. */
    ticksEnd: number;
    /** `openTicks` has searched up to this position, and need not search the same lines again. */
    searchedTo: number;
    readonly lines: readonly string[];
}
/** A line without its Markdown. */
export interface Content {
    readonly text: string;
    readonly template: boolean;
}
export declare function startMarkup(lines: readonly string[]): Markup;
/** Takes the Markdown off the trimmed line at position `at`, and moves `markup` past it. */
export declare function readMarkup(markup: Markup, line: string, at: number): Content;
