import type { Exception } from "../failure.js";
import { type Sighting } from "../sighting.js";
/**
 * The sighting that leads a chain of exceptions. That is the innermost cause, unless it is a wrapper, the code caught
 * it to try another way, or only an outer one is a known fault.
 */
export declare function leadOf(chain: Sighting[]): Sighting | undefined;
/** A sighting's exception, with those that it was raised from. */
export declare function exceptionOf(sighting: Sighting): Exception | null;
