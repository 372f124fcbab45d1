import type { Level } from "../line.js";
/** What the prefixes of a line say, and where they end. */
export interface Prefixes {
    readonly length: number;
    readonly level: Level | null;
    readonly process: string;
    readonly origin: string;
}
export declare const NO_PREFIXES: Prefixes;
/** Reads the stack of prefixes that `text` starts with. `known` covers a start that was already read. */
export declare function readPrefixes(text: string, known?: Prefixes): Prefixes;
