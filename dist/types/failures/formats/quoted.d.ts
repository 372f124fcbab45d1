import type { Line } from "../../log/line.js";
import type { Recognise } from "../failure.js";
import type { Parsed } from "../format.js";
/** Reads a sentence or a title. The root is the error text in it, if there is any. */
export declare function readQuoted(line: Line, recognise: Recognise): Parsed | null;
