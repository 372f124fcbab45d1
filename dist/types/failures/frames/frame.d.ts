import type { Frame } from "../failure.js";
/** Makes a frame from the groups that a pattern captured. */
export declare function frameAt(file: string | undefined, line: string | undefined, name: string | undefined): Frame;
export declare const MAX_FRAMES = 200;
/** Shortens a very long stack. Both ends are kept: the outermost frames show what ran, and the innermost what failed. */
export declare function boundFrames(frames: readonly Frame[]): readonly Frame[];
