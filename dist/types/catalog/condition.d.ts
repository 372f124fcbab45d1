import type { Failure } from "../failures/failure.js";
import type { Condition, Signature } from "./schema.js";
import { type Values } from "./text/values.js";
/** All that a signature's conditions and wording can look at. */
export interface Scope extends Values {
    readonly signature: Signature;
    readonly failure: Failure;
}
/** A condition reads at most this many characters of the `nearby` lines, and as many of the frames' file names. */
export declare const MAX_CONTEXT_LENGTH = 16000;
/** The first distinct texts that fit in `MAX_CONTEXT_LENGTH`. */
export declare function withinContextLimit(texts: readonly string[]): string[];
/** The first part of the condition that does not hold, such as `versions.torch`; null when all hold. */
export declare function unmetPart(condition: Condition, scope: Scope): string | null;
export declare function holds(condition: Condition, scope: Scope): boolean;
/** Tests only the parts of `when` and `unless` that need nothing but the line, for use before failures are found. */
export declare function textAllows(signature: Signature, text: string): boolean;
