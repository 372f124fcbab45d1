import type { Policy } from "../config/settings.js";
import { type Diagnosis } from "../diagnose/diagnosis.js";
import { type Reason } from "../reasons/reason.js";
import type { IssueContext } from "./advice.js";
/** What stands against a close suggestion: in the report, then in config, then on the issue. Null when nothing does. */
export declare function objectionToClosing(diagnosis: Diagnosis, policy: Policy, context: IssueContext): Reason | null;
