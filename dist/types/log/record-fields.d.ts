import type { Level } from "./line.js";
/** What one record says. */
export interface Entry {
    readonly text: string;
    readonly level: Level | null;
    readonly process: string;
}
/** The records in a parsed value: the value itself, or those of a list or a notebook. */
export declare function entriesIn(value: unknown, depth?: number): Entry[];
