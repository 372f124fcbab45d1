import type { WordedCue } from "./cue.js";
/** Cues that a sure signature, or facts that bear it out, can outweigh. */
export declare const WEAK_CUES: readonly WordedCue[];
