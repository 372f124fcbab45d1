import type { Failure } from "../../failures/failure.js";
import type { Finding, Project, Upstream } from "../diagnosis.js";
export interface Ownership {
    readonly ownership: Finding["ownership"];
    /** Set when a whole trace runs through other people's packages alone. */
    readonly upstream: Upstream | null;
}
/** Whose code a failure and its consequences ran through. */
export declare function ownershipOf(project: Project, failure: Failure): Ownership;
