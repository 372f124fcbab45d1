import type { Diagnosis, Finding } from "../diagnose/diagnosis.js";
import { type Likeness } from "../failures/identity/likeness.js";
import type { OtherIssue, TrackerContext } from "./other-issue.js";
import { type Precedent } from "./resolution.js";
export interface Related {
    /** The finding of this report that the earlier issues show too. */
    readonly finding: Finding;
    readonly precedents: readonly Precedent[];
}
/** An issue of which nothing has been looked up but its state. */
export declare function bare({ number, state, stateReason }: Pick<Precedent, "number" | "state" | "stateReason">): Precedent;
export declare function isDuplicate({ stateReason, duplicateOf }: Precedent): boolean;
/**
 * The issues that show a failure of this report: first those in which it is the first finding. A failure that comes
 * first in neither report links nothing, as it is usually noise, such as an error while the program shuts down.
 */
export declare function issuesWith(likeness: Likeness | null, isFirst: boolean, issues: readonly OtherIssue[]): OtherIssue[];
/** The first finding that earlier issues show too, and those issues, newest first within the order of `issuesWith`. */
export declare function findAlike({ findings }: Diagnosis, { issue, others }: TrackerContext): {
    finding: Finding;
    issues: OtherIssue[];
} | null;
/** The most useful of the issues that `findAlike` finds, with each duplicate replaced by its original. */
export declare function findRelated(diagnosis: Diagnosis, tracker: TrackerContext): Related | null;
