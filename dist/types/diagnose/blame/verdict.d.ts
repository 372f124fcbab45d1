import type { Finding } from "../diagnosis.js";
import type { MatchedFailure } from "../finding.js";
import { type Assessment, type BlameContext } from "./assess.js";
/** A label is a claim: the less a failure shows of whose it is, the likelier a defect must be. */
export declare const DEFECT: {
    inOwnCode: number;
    suspected: number;
    bare: number;
};
export declare function verdictOf(failure: MatchedFailure, assessment: Assessment, context: BlameContext): Finding["verdict"];
