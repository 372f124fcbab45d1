import { InputError } from "../../input/error.js";
import { type Signature } from "../schema.js";
import type { Tables } from "../text/table.js";
import { type Flaw } from "./lint.js";
export interface SignatureFile {
    readonly path: string;
    readonly text: string;
}
/** A signature that is safe to put in a catalogue with these tables. Throws an InputError. */
export declare function readSignature(file: SignatureFile, tables: Tables): Signature;
/** The checks of `readSignature` that follow the schema's. They compile its patterns. */
export declare function vetSignature(signature: Signature, file: SignatureFile, tables: Tables): Signature;
export declare function locateFlaw(file: SignatureFile, { path, reason }: Flaw): InputError;
