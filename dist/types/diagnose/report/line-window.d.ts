import type { Line } from "../../log/line.js";
/** Whether a line has no logger's prefix and is no frame. Most of a log fails this, so it saves much searching. */
export declare function isBare({ level, process, origin, text }: Line): boolean;
/** Words, commands, dumps and banners stand at the ends of a long log, so of its middle only dumps are kept. */
export declare function endsOf(lines: readonly Line[]): readonly Line[];
/** The ends of each post's lines, one post after another. */
export declare function linesOf(posts: readonly {
    readonly lines: readonly Line[];
}[]): readonly Line[];
