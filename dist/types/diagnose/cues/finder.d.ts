import type { WordedCue } from "./cue.js";
type CueFinder = (text: string) => WordedCue[];
/** Tries every phrase at first, as one run of the Action reads too little to gain from a screen. */
export declare function createCueFinder(cues: readonly WordedCue[]): CueFinder;
export {};
