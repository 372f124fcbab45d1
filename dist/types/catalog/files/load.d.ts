import { InputError } from "../../input/error.js";
import { type Signature } from "../schema.js";
import { type SignatureFile } from "./read.js";
export interface LoadedSignatures {
    readonly add: Signature[];
    readonly disable: string[];
    /** The file of each added signature, by id. */
    readonly files: Map<string, SignatureFile>;
    /** One for each file that was skipped. */
    readonly problems: InputError[];
    /** Likely mistakes, such as text that YAML cut short at a `#`. Their files are loaded all the same. */
    readonly warnings: InputError[];
}
export declare const MAX_OWN_SIGNATURES = 500;
/** Reads a repository's own signature files. A broken one is reported and skipped; the rest still run. */
export declare function loadSignatures(files: readonly SignatureFile[]): LoadedSignatures;
