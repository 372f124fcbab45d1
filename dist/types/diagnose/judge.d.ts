import { type Weights } from "./blame/estimate.js";
import type { Diagnosis } from "./diagnosis.js";
import type { Examination } from "./examine.js";
import { type MatchedFailure } from "./finding.js";
export interface Judgement extends Pick<Diagnosis, "findings" | "turn" | "cues" | "traced" | "reasons"> {
    /** What the leading finding was made from. */
    readonly lead: MatchedFailure | undefined;
}
/** The wording alone makes a report traced from this estimate on. */
export declare const TRACED: {
    from: number;
};
/** Judges the first failures, then lets the replies overturn that. */
export declare function judge(examination: Examination, weights: Weights): Judgement;
