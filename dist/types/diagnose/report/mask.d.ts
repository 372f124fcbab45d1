import type { Facts } from "../../catalog/facts.js";
import type { Failure } from "../../failures/failure.js";
/** Masking comes before matching, so that no capture can carry a secret into an explanation. */
export declare function maskFailure<Found extends Failure>(failure: Found): Found;
/** The command, and the model that it names, are the only facts that are free text. */
export declare function maskFacts(facts: Facts): Facts;
