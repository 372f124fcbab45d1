import type { Line } from "../../log/line.js";
import type { Frame } from "../failure.js";
import type { Stream } from "../format.js";
import { MAX_FRAMES } from "./frame.js";
import { frameOf } from "./general.js";

export interface Stack {
  /** Outermost first. */
  readonly frames: Frame[];
  /** The lines that held the frames, as printed. */
  readonly claimed: Line[];
}

type FrameReader = (text: string, above: string) => Frame | null;

// "Caused by: x", "TypeError: x": the frames below such a line are its own
const ANOTHER_ERROR =
  /^(?:Caused by:? |\[cause\]: |Traceback \(|panic: |thread '|\S{1,400}:in [`'][^']{1,200}': |[\w.$]{0,120}(?:Error|Exception): )/;

/**
 * Reads the stack that is printed below position `at`, innermost frame first. Up to `gap` other lines, such as headings
 * and quoted source, may stand before and between the frames.
 */
export function readStack(lines: Stream, at: number, gap: number, readFrame: FrameReader = frameOf): Stack {
  const frames: Frame[] = [];
  const claimed: Line[] = [];
  for (let next = at + 1, last = at; next - last <= gap + 1; next++) {
    const line = lines[next];
    // Two errors may share a stack. If many errors each read a very long one again, that would take quadratic time.
    if (!line || (lines.claimed[line.index] && next - at > MAX_FRAMES) || ANOTHER_ERROR.test(line.text)) break;
    const frame = readFrame(line.text, next > at + 1 ? (lines[next - 1]?.text ?? "") : "");
    if (!frame) continue;
    frames.push(frame);
    claimed.push(line);
    last = next;
  }
  return { frames: frames.reverse(), claimed };
}
