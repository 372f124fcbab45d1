import type { Facts } from "../../catalog/facts.js";
import type { Failure } from "../../failures/failure.js";
/**
 * Masks a failure before it is matched, so that no capture can carry a secret into an explanation. `readLog` has masked
 * most texts already, but not a title, and not what appears only once a record's escapes are decoded.
 */
export declare function maskFailure<Found extends Failure>(failure: Found): Found;
/** Masks the two facts that are free text: the command, and the model that it names. */
export declare function maskFacts(facts: Facts): Facts;
