import type { Group } from "./groups.js";
/** Nobody reads more distinct failures than this. */
export declare const MAX_FAILURES = 50;
/** Merges the groups of all runs into distinct failures, and puts the one to read first in front. */
export declare function rank(groups: readonly Group[]): Group[];
