import type { Diagnosis, Finding } from "../diagnose/diagnosis.js";
import type { OtherIssue, TrackerContext } from "./other-issue.js";
import { type Precedent } from "./resolution.js";
export interface Related {
    /** The failure that they share. */
    readonly finding: Finding;
    readonly precedents: readonly Precedent[];
}
export declare function bare({ number, state, stateReason }: Pick<Precedent, "number" | "state" | "stateReason">): Precedent;
export declare function isDuplicate({ stateReason, duplicateOf }: Precedent): boolean;
/**
 * The earlier issues that share the first failure that any does: those where it leads, then the newest. A failure
 * that leads in neither of two reports is a bystander in both.
 */
export declare function findAlike({ findings }: Diagnosis, { issue, others }: TrackerContext): {
    finding: Finding;
    issues: OtherIssue[];
} | null;
/** The look-alikes that lead to an answer, with each duplicate replaced by its original. */
export declare function findRelated(diagnosis: Diagnosis, tracker: TrackerContext): Related | null;
