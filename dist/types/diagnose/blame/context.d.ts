import type { Cue } from "../cues/cue.js";
import type { Examination, Opening } from "../examine.js";
import type { MatchedFailure } from "../finding.js";
import { type Features, type Weights } from "./linear-model.js";
/** What bears on the blame for every failure of a report. */
export interface BlameContext extends Pick<Examination, "opening" | "facts"> {
    readonly weights: Weights;
    /** The cues of the opening, and of the replies that count so far. */
    readonly cues: readonly Cue[];
    /** The reporter has found the cause already, and so needs no troubleshooting. */
    readonly traced: boolean;
    /** A maintainer has asked for advice with `/triage`. */
    readonly adviceRequested: boolean;
}
/** Whether the reporter plainly says that they have traced the failure. */
export declare function saysTraced(cues: readonly Cue[]): boolean;
/** Whether a reply confirms the advice, in words or with the output of its check. */
export declare function isConfirmed(cues: readonly Cue[]): boolean;
export declare function featuresOf(failure: MatchedFailure | undefined, opening: Opening, cues: readonly Cue[]): Features;
export declare function blameContext(examination: Examination, weights: Weights, replyCues: readonly Cue[]): BlameContext;
