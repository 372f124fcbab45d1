import type { Format } from "../format.js";
/** To read a new format, write its parser and list it here. The first parser that accepts a line reads it. */
export declare const FORMATS: readonly Format[];
/** Matches a line that has a keyword of any format. */
export declare const ANY_KEYWORD: RegExp;
