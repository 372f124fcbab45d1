import type { Line } from "../../log/line.js";
import type { Recognise } from "../failure.js";
import { type Parsed } from "../format.js";
/**
 * A line that was wrapped just once may show no sign of it. The root is rejoined with the line below if the catalogue
 * knows the whole as a fault, and neither half.
 */
export declare function withWrappedEnd<Read extends Parsed>(parsed: Read, lines: readonly Line[], start: number, recognise: Recognise): Read;
