import { type Path } from "../parts.js";
import type { Signature } from "../schema.js";
import type { Tables } from "../text/table.js";
/** A mistake in a signature that the schema cannot detect. */
export interface Flaw {
    readonly path: Path;
    readonly reason: string;
}
export declare const MAX_SIGNATURE_SIZE = 4000;
/**
 * Stops at the first flaw, so a later check can assume that earlier ones passed: for example, that patterns
 * compile.
 */
export declare function findFlaw(signature: Signature, tables: Tables): Flaw | undefined;
