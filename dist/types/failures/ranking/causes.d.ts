import { type Sighting } from "../sighting.js";
/** The sightings of one failure: its cause, and everything that repeats it or follows from it. */
export interface Group {
    readonly lead: Sighting;
    readonly followers: Sighting[];
    /** The trace that a bare error line explains. */
    readonly explains?: Sighting;
}
/** Ties the errors of one run to their causes. Most runs have one. */
export declare function groupByCause(run: readonly Sighting[]): Group[];
