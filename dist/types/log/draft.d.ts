import type { Line } from "./line.js";
import { type Prefixes } from "./prefixes/read.js";
/** A line while its block is being read. */
export type Draft = {
    -readonly [Field in keyof Line]: Line[Field];
};
/** Takes the listed prefixes and a box's borders off a line, and keeps what they say. */
export declare function peel(line: Draft, prefixes?: Prefixes): void;
export declare function addProcess(line: Draft, name: string): void;
/** One of the lines that a pasted line held. */
export declare function partOf(line: Draft, text: string): Draft;
