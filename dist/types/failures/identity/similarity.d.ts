import type { Likeness } from "./likeness.js";
/**
 * Whether two reports show the same failure. One message may say a little more than the other. If each says something
 * that the other does not, they differ, however long their shared text: see "model_type=whisper" and "model_type=bert".
 */
export declare function isSameFailure(a: Likeness | null, b: Likeness | null): boolean;
/**
 * The keys of an index of failures. If `isSameFailure(a, b)`, one of a's `lookUnder` is among b's `fileUnder`, because
 * the two then have the same origin, or the rarest word of the shorter message is also in the longer.
 */
export declare function indexKeys({ words, origin, needsOrigin }: Likeness): {
    fileUnder: string[];
    lookUnder: string[];
};
/** Returns a function that numbers failures: one gets the number of an earlier group if it is the same as its first. */
export declare function createGrouper(): (likeness: Likeness) => number;
