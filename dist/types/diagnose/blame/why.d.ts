import { type Reason } from "../../reasons/reason.js";
import type { Finding } from "../diagnosis.js";
import type { MatchedFailure } from "../finding.js";
import { type BlameContext } from "./assess.js";
/** Why a finding has its verdict, and what weighed most in its estimate. */
export declare function listReasons(finding: Finding, failure: MatchedFailure, context: BlameContext): Reason[];
