import { type Reason } from "../../reasons/reason.js";
import type { Cue } from "../cues/cue.js";
import type { MatchedFailure } from "../finding.js";
/** What weights cannot see: each rules out advice, however well the error fits a set-up fault. */
export declare const VETOES: readonly ["error-is-the-subject", "analysed-sample", "wrong-gpu-vendor", "last-good-version", "own-subject", "missing-from-own-image", "fix-failed", "check-passed", "solved-otherwise", "pictured-trouble"];
/** These settle that a report is traced, whatever its other words. */
export declare const TRACING_CUES: readonly Cue[];
export declare function vetoesOf(failure: MatchedFailure, { cues, traced }: {
    cues: readonly Cue[];
    traced: boolean;
}): Reason[];
