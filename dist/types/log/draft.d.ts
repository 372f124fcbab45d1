import type { Line } from "./line.js";
import { type Prefixes } from "./prefixes/read.js";
/** A line that is still being read, and so may be changed. */
export type Draft = {
    -readonly [Field in keyof Line]: Line[Field];
};
/**
 * Takes the known prefixes and a box's borders off a line, and records the level, origin and process that they give.
 */
export declare function stripPrefixes(line: Draft, prefixes?: Prefixes): void;
/** Takes a prefix of `length` characters off a line. White space after the prefix, but for one space, is indentation. */
export declare function dropStart(line: Draft, length: number): void;
export declare function addProcess(line: Draft, name: string): void;
/** A new line for `text`, which was part of the pasted `line`. */
export declare function partOf(line: Draft, text: string): Draft;
