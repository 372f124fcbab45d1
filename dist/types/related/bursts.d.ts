import type { BurstThresholds } from "../config/config.js";
import type { Diagnosis, Finding } from "../diagnose/diagnosis.js";
import type { OtherIssue, TrackerContext } from "./other-issue.js";
/** The finding to count reports of: a blamed one, or else the first that can be linked and may be the project's. */
export declare function burstCandidate({ verdict, findings }: Diagnosis): Finding | undefined;
export declare function findBurst(diagnosis: Diagnosis, tracker: TrackerContext, thresholds: BurstThresholds): Burst | null;
export interface Burst {
    /** The failure was blamed on the reporter's set-up, and the burst takes that blame back. */
    readonly withholdsBlame: boolean;
    /** How many people reported the failure, this issue's reporter included. */
    readonly reporters: number;
    readonly hours: number;
    /** The other reports, oldest first. */
    readonly issues: readonly OtherIssue[];
}
