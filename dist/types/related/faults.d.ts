import type { Finding } from "../diagnose/diagnosis.js";
import { type Likeness } from "../failures/identity/likeness.js";
/** What is kept of a finding to compare it with those of other reports. */
export interface Fault {
    /** Null if it cannot be linked by its words. */
    readonly likeness: Likeness | null;
    /** Null if no signature explains it. */
    readonly known: string | null;
}
export declare function faultOf(finding: Finding): Fault;
