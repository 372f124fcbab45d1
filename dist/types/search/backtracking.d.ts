import type { Syntax } from "./syntax.js";
/**
 * An upper bound on the steps that a backtracking engine takes from one position of a text of this length. A run of
 * literal characters counts as one. The pattern must be valid in JavaScript.
 */
export declare function backtrackingSteps(syntax: Syntax, length: number): number;
