import { InputError } from "../../input/error.js";
import { type Signature } from "../schema.js";
import type { Tables } from "../text/table.js";
import { type Flaw } from "./lint.js";
export interface SignatureFile {
    readonly path: string;
    readonly text: string;
}
/** Parses and lints a signature file. Throws an InputError that names the line at fault. */
export declare function readSignature(file: SignatureFile, tables: Tables): Signature;
/** Returns a parsed signature if it has no flaw, and otherwise throws an InputError. This compiles its patterns. */
export declare function lintSignature(signature: Signature, file: SignatureFile, tables: Tables): Signature;
export declare function locateFlaw(file: SignatureFile, { path, reason }: Flaw): InputError;
