import type { Explanation } from "../../catalog/explanation.js";
import { type Reason } from "../../reasons/reason.js";
import type { Cue } from "../cues/cue.js";
import type { MatchedFailure } from "../finding.js";
import { type BlameContext } from "./context.js";
export interface Cap {
    /** The most that may be said. */
    readonly band: "lead" | "silent";
    readonly reason: Reason;
}
/** Each of these rules out advice, however well the error fits a set-up fault. */
export declare const VETOES: readonly ["error-is-the-subject", "analysed-sample", "wrong-gpu-vendor", "last-good-version", "own-subject", "already-in-place", "has-no-gpu", "already-solved"];
export declare function isKnownBug({ kind }: Explanation): boolean;
/** Whether a `supportedBy` condition holds, or the report shows that the project plays no part. */
export declare function isSupported({ support }: Explanation, cues: readonly Cue[]): boolean;
export declare function withdrawals(cues: readonly Cue[]): Reason[];
export declare function capsOn(failure: MatchedFailure, context: BlameContext): Cap[];
