import type { Syntax } from "./syntax.js";
/** Texts of which a matching line holds at least one. If the pattern ignores case, they are in lower case. */
export type Clause = readonly string[];
export declare const MIN_LITERAL_LENGTH = 3;
/** The literals without which a pattern cannot match, with the clause of the longest texts first. */
export declare function requiredLiterals(syntax: Syntax): Clause[];
export declare function holdsLiterals(text: string, clauses: readonly Clause[]): boolean;
