import type { Policy } from "../config/settings.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
import type { Advice, IssueContext } from "./advice.js";
/** Applies a repository's policy, and what is known of the issue, to a diagnosis. */
export declare function advise(diagnosis: Diagnosis, policy: Policy, context?: IssueContext): Advice;
