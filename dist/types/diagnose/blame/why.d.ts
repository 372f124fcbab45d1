import { type Reason } from "../../reasons/reason.js";
import type { Finding } from "../diagnosis.js";
import type { MatchedFailure } from "../finding.js";
import { type BlameContext } from "./context.js";
/** What the error line and its trace show, whichever judge weighs them. */
export declare function evidenceReasons(finding: Finding): Reason[];
/** How the built-in judge came to its estimate. */
export declare function estimateReasons(finding: Finding, failure: MatchedFailure, context: BlameContext): Reason[];
