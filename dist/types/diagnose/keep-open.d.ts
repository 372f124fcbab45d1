import { type Reason } from "../reasons/reason.js";
import { type Diagnosis } from "./diagnosis.js";
type Evidence = Pick<Diagnosis, "findings" | "cues" | "turn" | "unread"> & {
    /** The reporter's last reply does not plainly confirm the advice. */
    readonly unconfirmed?: boolean;
    /** A model is plugged in, and did not answer. */
    readonly incomplete?: boolean | undefined;
    /** A model judged the report, and has weighed its wording already. */
    readonly byModel?: boolean;
};
/** What in the report rules out a close suggestion, or null if nothing does. */
export declare function reasonToKeepOpen(evidence: Evidence): Reason | null;
export {};
