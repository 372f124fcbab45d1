import type { Signature } from "../schema.js";
import { type Budget } from "./budget.js";
import { type OutlinedSignature } from "./pattern.js";
/** A signature with a pattern that matches a line. */
export interface Hit {
    readonly signature: Signature;
    /** The signature's patterns that match, in its own order. */
    readonly patterns: readonly string[];
    /** Whether the signature is a repository's own. */
    readonly own: boolean;
    /** The work that the budget is charged for each character that the signature's patterns and conditions read. */
    readonly cost: number;
}
/**
 * Finds the signatures that match a line. Returns null if the budget cannot cover every candidate: after a partial
 * search, a general signature might win a line that belongs to a specific or harmless one.
 */
export type Search = (text: string, budget: Budget) => readonly Hit[] | null;
export declare const NO_HITS: readonly Hit[];
/** Of the signatures that match a line, the lowest number wins. */
export declare function precedence(signature: Signature): number;
/** Best first: by rank, then a repository's own, then one with a `when`, then by id. File order never matters. */
export declare function compareHits(a: Hit, b: Hit): number;
export declare function createSearch(entries: readonly OutlinedSignature[], own: boolean): Search;
