import type { Requirement } from "../config/config.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
/** Nothing is asked of one who has traced the failure or solved it, or whose report may hold it in a part not read. */
export declare function findMissing(diagnosis: Diagnosis, required: readonly Requirement[]): Requirement[];
