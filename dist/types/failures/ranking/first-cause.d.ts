import { type Sighting } from "../sighting.js";
/** How many lines may separate two that belong together. */
export declare const BESIDE = 4;
/** The sighting that a run's failure starts from, and the trace that it explains if it is a bare line. */
export declare function firstCause(run: readonly Sighting[]): {
    lead: Sighting;
    explains?: Sighting;
} | undefined;
/** An exception that may stand for any failure below it. */
export declare function isVague(sighting: Sighting): boolean;
