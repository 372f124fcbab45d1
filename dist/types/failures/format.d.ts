import type { Line } from "../log/line.js";
import type { Sighting } from "./sighting.js";
/** What a parser finds in a log, before the catalogue is asked about it. */
export type Parsed = Pick<Sighting, "root" | "grade"> & Partial<Pick<Sighting, "exception" | "frames" | "whole" | "first" | "message" | "link">> & {
    /** The lines that the parser accounts for besides the root. No other parser sees them. */
    readonly claimed?: readonly Line[];
};
/** The lines of one process. `claimed` marks, by `Line.index`, those that a parser has accounted for. */
export type Stream = readonly Line[] & {
    readonly claimed: Uint8Array;
};
/**
 * The parser of one format. `read` is called for each line that no parser has claimed, and returns null if the line
 * does not start its format.
 */
export interface Format {
    readonly name: string;
    /**
     * Optional, for a parser whose patterns are slow: parts of words, of which the format's first line always has one.
     * Most lines of a log have none of any format's, and one search then spares them all these parsers.
     */
    readonly keywords?: RegExp;
    read(lines: Stream, at: number, line: Line): Parsed | null;
}
/** Up to `most` lines after position `at`, within the same paste. */
export declare function following(lines: readonly Line[], at: number, most: number): Line[];
/** The position of `line` among the lines of its process, at or after position `from`; -1 if it stands before that. */
export declare function positionOf(line: Line, lines: readonly Line[], from: number): number;
