import type { Line } from "../log/line.js";
import type { Recognise } from "./failure.js";
import type { Sighting } from "./sighting.js";
/** The most errors of one format that are read in one log. Each costs time and memory, and nobody reads more. */
export declare const MAX_SIGHTINGS = 10000;
/** Runs the parsers over each process's lines. Returns the sighting that leads each chain of errors, in log order. */
export declare function scan(lines: readonly Line[], recognise: Recognise): {
    sightings: Sighting[];
    unread: string | null;
};
