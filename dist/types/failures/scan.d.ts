import type { Line } from "../log/line.js";
import type { Recognise } from "./failure.js";
import type { Format, Sighting } from "./sighting.js";
/** To read a new format, add its parser here. The first that accepts a line has it. */
export declare const FORMATS: readonly Format[];
export interface Scanned extends Sighting {
    readonly format: string;
    /** The sighting that `link` refers to. */
    readonly linked: Scanned | null;
}
/** Runs the parsers over each process's lines, and returns what they saw in log order. */
export declare function scan(lines: readonly Line[], recognise: Recognise): Scanned[];
