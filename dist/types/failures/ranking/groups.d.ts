import { type Sighting } from "../sighting.js";
/** The sightings of one failure: its cause, and everything that repeats it or follows from it. */
export interface Group {
    readonly lead: Sighting;
    readonly followers: Sighting[];
    /** Where the lead is a single line, such as "nvcc: not found", the traceback that it caused. */
    readonly explains?: Sighting;
}
/** Ties the errors of one run to their causes. Most runs have one. */
export declare function groupByCause(run: readonly Sighting[]): Group[];
