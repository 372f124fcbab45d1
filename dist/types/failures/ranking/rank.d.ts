import type { Group } from "./causes.js";
/** More distinct failures than anyone would read. */
export declare const MAX_FAILURES = 50;
/** Merges the groups of all runs into distinct failures, and puts the one to read first in front. */
export declare function rank(groups: readonly Group[]): Group[];
