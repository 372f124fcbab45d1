import type { Frame } from "../failure.js";
/** The frame that `text` holds, if any. Go, Rust and Julia print the frame's name on the line `above` its location. */
export declare function frameOf(text: string, above?: string): Frame | null;
/** Whether the text names a source file and a line in it. */
export declare function hasLocation(text: string): boolean;
