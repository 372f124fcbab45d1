import type { Syntax } from "./syntax.js";
/** The length of the longest text on which the pattern may run as a RegExp, or -1 if it never may. */
export declare function maxNativeLengthOf(pattern: string, syntax: Syntax): number;
export declare function mayRunNatively(text: string, maxNativeLength: number): boolean;
export declare function toRegExp(pattern: string): RegExp;
