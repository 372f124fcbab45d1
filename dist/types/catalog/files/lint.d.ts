import { type Path } from "../parts.js";
import type { Signature } from "../schema.js";
import type { Tables } from "../text/table.js";
/** A fault of a signature that its schema cannot see. */
export interface Flaw {
    readonly path: Path;
    readonly reason: string;
}
export declare const MAX_SIGNATURE_SIZE = 4000;
/** The first flaw, in an order that lets later checks rely on earlier ones. */
export declare function findFlaw(signature: Signature, tables: Tables): Flaw | undefined;
