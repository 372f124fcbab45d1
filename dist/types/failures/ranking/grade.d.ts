import type { Recognise } from "../failure.js";
import type { Parsed } from "../format.js";
import type { Sighting } from "../sighting.js";
/** Makes a sighting of what a parser read and what the catalogue knows of its text, and adds it to `chain`. */
export declare function toSighting(parsed: Parsed, format: string, chain: Sighting[], recognise: Recognise): Sighting;
