import type { BurstThresholds } from "../config/config.js";
import type { Diagnosis, Finding } from "../diagnose/diagnosis.js";
import type { OtherIssue, TrackerContext } from "./other-issue.js";
/** The failure that a burst would be of: a blamed one, or the project's own. */
export declare function burstCandidate({ verdict, findings }: Diagnosis): Finding | undefined;
export declare function findBurst(diagnosis: Diagnosis, tracker: TrackerContext, limits: BurstThresholds): Burst | null;
/** Many people with one fault at once. */
export interface Burst {
    /** It looked like a fault of their set-ups. Otherwise it is the project's. */
    readonly withholdsBlame: boolean;
    /** How many, this issue's reporter included. */
    readonly reporters: number;
    readonly hours: number;
    /** Their other issues, oldest first. */
    readonly issues: readonly OtherIssue[];
}
