import type { Line } from "../log/line.js";
import type { Recognise } from "./failure.js";
import type { Sighting } from "./sighting.js";
/** Of one format in one log. Nobody reads more, and each costs time and memory. */
export declare const MAX_SIGHTINGS = 10000;
/** Runs the parsers over each process's lines, and returns the sighting that leads each chain, in log order. */
export declare function scan(lines: readonly Line[], recognise: Recognise): {
    sightings: Sighting[];
    unread: string | null;
};
