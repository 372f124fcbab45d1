import { type Values } from "./text/values.js";
export interface Comparison {
    readonly left: string;
    readonly operator: string;
    readonly right: string;
}
export declare function isVersion(text: string): boolean;
export declare function isRange(range: string): boolean;
export declare function inRange(text: string | undefined, range: string): boolean;
/** Whether a version is known to be `release` or later. */
export declare function hasRelease(text: string | undefined, release: string): boolean;
/** Whether a version is known to be a release before `release`. A development build is not: it may hold any commit. */
export declare function isOlderRelease(text: string | undefined, release: string): boolean;
export declare function parseComparison(text: string): Comparison | null;
/** Evaluates a `compare` condition. It is false if either side is unknown. */
export declare function comparisonHolds(text: string, values: Values): boolean;
