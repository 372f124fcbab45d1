import type { Failure, Frame } from "../failure.js";
import type { Explained } from "./known-fault.js";
/** The parts of a finding that its likeness is made from. */
export interface Comparable extends Pick<Failure, "frames" | "standing">, Partial<Explained> {
    readonly rootCause: {
        readonly text: string;
    };
}
/** `isSameFailure` compares two of these. */
export interface Likeness {
    /** The distinct words of the message, in order. */
    readonly words: readonly string[];
    /** How many of the first `words` surely state the error. The others may be advice, or the reporter's own words. */
    readonly gistLength: number;
    /** The specific signature that explains it, or else the file and function that raised it. Null without either. */
    readonly origin: string | null;
    /** Unrelated failures print these words too, so another report must have the same `origin`. */
    readonly needsOrigin: boolean;
    /** What its signature says is at fault, such as a package. That may come from another line than the words do. */
    readonly subject: string | null;
}
/** The sentence of a root-cause line that states the error, without the prefixes of the programs that passed it on. */
export declare function gistOf(line: string): string;
export declare function isStockMessage(text: string): boolean;
/** The innermost frame, apart from those that every failure passes through. */
export declare function raisingFrame(frames: readonly Frame[]): Frame | undefined;
/** Null for a failure that cannot be linked: its line shows no cause, or unrelated faults share it. */
export declare function likenessOf({ rootCause, frames, standing, explanation }: Comparable): Likeness | null;
