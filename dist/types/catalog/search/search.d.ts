import type { Signature } from "../schema.js";
import { type Budget } from "./budget.js";
import { type PatternOutline } from "./pattern.js";
/** A signature with a pattern that matches a line. */
export interface Hit {
    readonly signature: Signature;
    /** The signature's patterns that match, in its own order. */
    readonly patterns: readonly string[];
    /** Whether the signature is a repository's own. */
    readonly own: boolean;
    /** The work that its patterns and conditions are charged for a character. */
    readonly cost: number;
}
/**
 * Null for a line that the budget does not cover. Trying only some of its patterns could let a general signature
 * blame a line that a specific or harmless one knows better.
 */
export type Search = (text: string, budget: Budget) => readonly Hit[] | null;
export interface OutlinedSignature {
    readonly signature: Signature;
    readonly outlines: readonly PatternOutline[];
}
export declare const NO_HITS: readonly Hit[];
/** Of the signatures that match a line, the lowest number wins. */
export declare function precedence(signature: Signature): number;
/** Best first. Conditions and then the id settle a tie, so that file order never does. */
export declare function compareHits(a: Hit, b: Hit): number;
export declare function createSearch(entries: readonly OutlinedSignature[], own: boolean): Search;
