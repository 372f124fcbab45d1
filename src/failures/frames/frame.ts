import type { Frame } from "../failure.js";

/** Makes a frame from the groups that a pattern captured. */
export function frameAt(file: string | undefined, line: string | undefined, name: string | undefined): Frame {
  return { file: file ?? "", line: line ? Number(line) : null, function: name || null };
}

export const MAX_FRAMES = 200;

/** Shortens a very long stack. Both ends are kept: the outermost frames show what ran, and the innermost what failed. */
export function boundFrames(frames: readonly Frame[]): readonly Frame[] {
  if (frames.length <= MAX_FRAMES) return frames;
  return [...frames.slice(0, MAX_FRAMES / 2), ...frames.slice(-MAX_FRAMES / 2)];
}
