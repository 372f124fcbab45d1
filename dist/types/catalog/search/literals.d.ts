import type { Syntax } from "./syntax.js";
/** Texts of which a line must hold one. For a pattern that ignores case, it is the line in lower case that must. */
export type Clause = readonly string[];
export declare const MIN_LITERAL_LENGTH = 3;
/** The literals without which a pattern cannot match, most telling clause first. */
export declare function requiredLiterals(syntax: Syntax): Clause[];
export declare function holdsLiterals(text: string, clauses: readonly Clause[]): boolean;
