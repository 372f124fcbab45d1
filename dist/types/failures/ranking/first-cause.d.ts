import { type Sighting } from "../sighting.js";
/** Two errors at most this many lines apart are taken to belong together. */
export declare const NEAR_LINES = 4;
/**
 * The sighting that a run's failure starts from. If that is a single line, `explains` is the traceback that it caused.
 */
export declare function firstCause(run: readonly Sighting[]): {
    lead: Sighting;
    explains?: Sighting;
} | undefined;
/**
 * Whether it is an exception that may only report some other failure: one that is neither a known fault nor a mistake
 * in code.
 */
export declare function isVague(sighting: Sighting): boolean;
