import type { Explanation } from "../../catalog/explanation.js";
import type { Cue } from "../cues/cue.js";
export declare function isDeclaredSure(explanation: Explanation, cues: readonly Cue[]): boolean;
/** The cues that its confidence does not outweigh. A `possible` signature has spent its support on being blamed at all. */
export declare function outweighingCues(explanation: Explanation, cues: readonly Cue[]): Cue[];
