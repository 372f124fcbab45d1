import type { Signature } from "../schema.js";
import { type Clause } from "./literals.js";
/** What the search needs to know of a pattern without compiling it. For built-ins it is computed at build time. */
export interface PatternOutline {
    readonly literals: readonly Clause[];
    readonly ignoresCase: boolean;
    readonly size: number;
    /** The longest text on which it may run as a RegExp, if it is a built-in's. */
    readonly maxNativeLength: number;
}
export interface OutlinedSignature {
    readonly signature: Signature;
    /** One for each of the signature's `patterns`. */
    readonly outlines: readonly PatternOutline[];
}
export type Captures = ReadonlyMap<string, string>;
/** Lets these signatures' patterns run as a RegExp, where native.ts finds that safe. */
export declare function trustBuiltins(entries: readonly OutlinedSignature[]): void;
/**
 * Uses `find`, not RE2JS's `test`. That builds an automaton, which is no faster on real lines, is ten times slower on
 * hostile ones, and then keeps megabytes for each pattern.
 */
export declare function matches(owner: Signature, pattern: string, text: string): boolean;
/** As `matches`, for several texts. Literals are checked first, so most patterns never have to be compiled. */
export declare function matchesAny(owner: Signature, pattern: string, texts: readonly string[]): boolean;
export declare function outlinePatterns(signature: Signature): PatternOutline[];
/** The named groups that took part in the first match. */
export declare function capture(owner: Signature, pattern: string, text: string): Captures;
