import type { Line } from "../../log/line.js";
import type { Frame } from "../failure.js";
import type { Stack } from "./stack.js";
export declare function pythonFrameOf(text: string): Frame | null;
export declare function withoutGutter(line: Line): Line;
/**
 * Tools that trace or compile the user's code, such as Dynamo, fail in their own frames. They then list the user's frames
 * below the message at position `at`, under a heading such as "from user code:". Those frames are the innermost.
 */
export declare function readUserCode(lines: readonly Line[], at: number): Stack;
