import type { Signature } from "../schema.js";
import { type Clause } from "./literals.js";
/** What is worked out once about a signature's pattern; for built-ins, at build time. */
export interface PatternOutline {
    readonly literals: readonly Clause[];
    readonly ignoresCase: boolean;
    readonly size: number;
}
export type Captures = ReadonlyMap<string, string>;
/**
 * Not `test`, whose lazily built automaton is no faster on real lines, is ten times slower on hostile ones, and then
 * keeps megabytes for each pattern.
 */
export declare function matches(owner: Signature, pattern: string, text: string): boolean;
/** As `matches`, for several texts. Most lack the pattern's literals, and then it need not even be compiled. */
export declare function matchesAny(owner: Signature, pattern: string, texts: readonly string[]): boolean;
export declare function outlinePatterns(signature: Signature): PatternOutline[];
