import type { Line } from "../../log/line.js";
/**
 * Whether a line has no logger's prefix and is no Python frame. Only such lines hold commands, dumps and the reporter's
 * words.
 */
export declare function isBare({ level, process, origin, text }: Line): boolean;
/**
 * The first and last lines of a long log, and the environment dumps between them. The reporter's words, commands and
 * banners stand at its ends.
 */
export declare function endsOf(lines: readonly Line[]): readonly Line[];
/** The ends of each post's lines, one post after another. */
export declare function linesOf(posts: readonly {
    readonly lines: readonly Line[];
}[]): readonly Line[];
