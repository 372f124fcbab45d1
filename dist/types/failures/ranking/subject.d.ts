import type { Line } from "../../log/line.js";
import type { Recognise } from "../failure.js";
import { type Sighting } from "../sighting.js";
/** A backtrace that the reporter calls a crash, or else a warning or doubtful line that their words pick out. */
export declare function findSubject(lines: readonly Line[], sightings: readonly Sighting[], title: string, recognise: Recognise): Sighting | null;
