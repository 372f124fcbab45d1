import type { Requirement } from "../config/config.js";
import type { Diagnosis, Need, Reply } from "../diagnose/diagnosis.js";
/** The diagnosis's needs, less those that a reply has answered with output in which no failure was recognised. */
export declare function findNeeds({ needs, findings: [first] }: Diagnosis, replies: readonly Reply[]): readonly Need[];
/** Nothing is required of a reporter who has traced or solved the failure, or whose report was not read in full. */
export declare function findMissing({ contents, traced, unread, turn }: Diagnosis, required: readonly Requirement[], replies: readonly Reply[]): Requirement[];
