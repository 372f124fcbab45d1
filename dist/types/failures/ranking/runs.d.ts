import type { Line } from "../../log/line.js";
import { type Sighting } from "../sighting.js";
/** Groups errors by the run of the program that printed them. A new paste or command starts a new run. */
export declare function splitRuns(sightings: readonly Sighting[], lines: readonly Line[]): Sighting[][];
