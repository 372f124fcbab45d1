import type { Log } from "./line.js";
export declare const MAX_CHARACTERS: number;
export declare const MAX_LINES = 1000000;
/** Turns pasted text into clean lines that keep their original numbers. */
export declare function readLog(text: string): Log;
/** A title is one line of prose, whatever it looks like. */
export declare function readTitle(title: string): Log;
