import type { Exception } from "../failure.js";
import { type Sighting } from "../sighting.js";
/** The innermost cause leads, unless it is a wrapper, was only a fallback, or an outer one is a known fault. */
export declare function leadOf(chain: Sighting[]): Sighting | undefined;
/** A sighting's exception, with those that it was raised from. */
export declare function exceptionOf(sighting: Sighting): Exception | null;
