import type { Failure } from "../failure.js";
export type Likened = Pick<Failure, "frames" | "standing"> & {
    readonly rootCause: {
        readonly text: string;
    };
};
/** The part of a root line that states the error. Later sentences are mostly advice, which changes between releases. */
export declare function gistOf(line: string): string;
/** A gist without what differs between machines and runs, apart from numbers. */
export declare function coreOf(gist: string): string;
/**
 * Equal for the same error across source files, line numbers, hosts, paths and the prefixes of the programs that pass
 * it on. Null for a line that shows no cause, or that unrelated faults share.
 */
export declare function likenessOf({ rootCause, frames, standing }: Likened): string | null;
