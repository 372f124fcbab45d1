import type { WordedCue } from "./cue.js";
/** One pass for the literals of all the phrases spares a report most of their patterns. */
export declare function createCueFinder(cues: readonly WordedCue[]): (text: string) => WordedCue[];
