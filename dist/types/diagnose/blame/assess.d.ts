import type { Cue } from "../cues/cue.js";
import type { Consultation, Finding, Thresholds } from "../diagnosis.js";
import type { Examination, Opening } from "../examine.js";
import type { MatchedFailure } from "../finding.js";
import { type Features, type Weights } from "./estimate.js";
export type Assessment = Pick<Finding, "estimate" | "band" | "closable" | "blockers">;
/** What bears on every failure of a report. */
export interface BlameContext extends Pick<Examination, "opening" | "facts"> {
    readonly weights: Weights;
    readonly cues: readonly Cue[];
    readonly traced: boolean;
    readonly consultation?: Consultation | undefined;
}
/** Set on repositories that the fit left out; docs/accuracy.md has the figures. No estimate labels without a signature. */
export declare const THRESHOLDS: Thresholds;
export declare function featuresOf(failure: MatchedFailure | undefined, opening: Opening, cues: readonly Cue[]): Features;
export declare function isConfirmed(cues: readonly Cue[]): boolean;
export declare function assess(failure: MatchedFailure, context: BlameContext): Assessment;
