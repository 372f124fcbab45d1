import type { Failure } from "../failures/failure.js";
import type { Condition, Signature } from "./schema.js";
import { type Values } from "./text/values.js";
/** All that a signature's conditions and wording can look at. */
export interface Scope extends Values {
    readonly signature: Signature;
    readonly failure: Failure;
}
/** The characters of `nearby` lines, and of frames' files, that a condition reads. */
export declare const MAX_CONTEXT_LENGTH = 16000;
export declare function bounded(texts: readonly string[]): string[];
/** The first part of the condition that does not hold, such as `versions.torch`; null when all hold. */
export declare function unmetPart(condition: Condition, scope: Scope): string | null;
export declare function holds(condition: Condition, scope: Scope): boolean;
/** Whether the signature can still match, going by the line's text alone. */
export declare function textAllows(signature: Signature, text: string): boolean;
