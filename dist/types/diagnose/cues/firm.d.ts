import type { WordedCue } from "./cue.js";
/** Signs that the reporter is filing a defect. Set-up faults seldom show them, whatever the facts are. */
export declare const FIRM_CUES: readonly WordedCue[];
