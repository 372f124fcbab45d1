import type { Line } from "../../log/line.js";
/** What stood in front of an item: "Caused by" or an arrow, a label such as "Reason:", or the mark of a list or tree. */
type Mark = "cause" | "detail" | "bullet" | null;
/** One line or sentence of a block's body. */
export interface Item {
    /** Without its mark, and joined with the lines that its sentence was wrapped onto. */
    readonly line: Line;
    /** The position of the last of those lines, among the lines of their process. */
    readonly end: number;
    readonly mark: Mark;
}
/** The body of the block whose heading is at position `at`; empty for a diagnostic of one line. */
export declare function bodyOf(lines: readonly Line[], at: number): Item[];
export {};
