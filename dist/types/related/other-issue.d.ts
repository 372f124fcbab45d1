import type { Fault } from "./faults.js";
import type { Precedent } from "./resolution.js";
/** Another issue of the same repository, already diagnosed. */
export interface OtherIssue {
    readonly number: number;
    readonly state: "open" | "closed";
    readonly stateReason: string | null;
    readonly author: string | null;
    /** ISO 8601. */
    readonly createdAt: string;
    /** One for each finding, in their order. */
    readonly faults: readonly Fault[];
}
/** What is needed of the repository's other issues to find the ones related to this issue, and a burst. */
export interface TrackerContext {
    readonly issue?: Pick<OtherIssue, "number" | "author" | "createdAt">;
    /** The issues to compare it with. */
    readonly others?: readonly OtherIssue[];
    /** How the similar issues were resolved, and the issues that they were closed as duplicates of. */
    readonly precedents?: readonly Precedent[];
}
