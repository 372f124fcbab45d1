import type { Line } from "../../log/line.js";
import type { Frame } from "../failure.js";
import type { Stream } from "../format.js";
export interface Stack {
    /** Outermost first. */
    readonly frames: Frame[];
    /** The lines that held the frames, as printed. */
    readonly claimed: Line[];
}
type FrameReader = (text: string, above: string) => Frame | null;
/**
 * Reads the stack that is printed below position `at`, innermost frame first. Up to `gap` other lines, such as headings
 * and quoted source, may stand before and between the frames.
 */
export declare function readStack(lines: Stream, at: number, gap: number, readFrame?: FrameReader): Stack;
export {};
