import type { Recognise } from "../failure.js";
import type { Parsed } from "../format.js";
import type { Sighting } from "../sighting.js";
/** Completes what a parser read with what the catalogue knows of its text. It joins the chain that it is given. */
export declare function weigh(parsed: Parsed, format: string, chain: Sighting[], recognise: Recognise): Sighting;
