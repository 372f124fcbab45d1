import type { Line } from "../../log/line.js";
import type { Recognise } from "../failure.js";
import { type Sighting } from "../sighting.js";
/**
 * Where nothing plainly failed, what the report is about: a backtrace that it calls a crash, the warning or doubtful
 * line that shares most words with the title or a quoted error, or else the one that the sentence before its paste points at.
 */
export declare function findSubject(lines: readonly Line[], sightings: readonly Sighting[], title: string, recognise: Recognise): Sighting | null;
