import type { Line } from "../log/line.js";
import type { Frame } from "./failure.js";
import type { Sighting } from "./sighting.js";

/** What a format's own syntax tells of a sighting. */
export type Parsed = Pick<Sighting, "root" | "grade"> &
  Partial<Pick<Sighting, "exception" | "frames" | "whole" | "first" | "message" | "link">> & {
    /** The lines that the parser accounts for besides the root. No other parser sees them. */
    readonly claimed?: readonly Line[];
  };

/** The lines of one process. `claimed` marks, by `Line.index`, those that a parser has accounted for. */
export type Stream = readonly Line[] & { readonly claimed: Uint8Array };

/** One small parser. It is offered the lines of one process, at each position that no parser has claimed. */
export interface Format {
  readonly name: string;
  read(lines: Stream, at: number, line: Line): Parsed | null;
}

const MAX_FRAMES = 200;

/** Keeps both ends of an endless trace: the outermost frames say who ran, the innermost who raised. */
export function boundFrames(frames: readonly Frame[]): readonly Frame[] {
  if (frames.length <= MAX_FRAMES) return frames;
  return [...frames.slice(0, MAX_FRAMES / 2), ...frames.slice(-MAX_FRAMES / 2)];
}

/** The lines after position `at`, up to `most` of them and no further than the same paste. */
export function following(lines: readonly Line[], at: number, most: number): Line[] {
  const block = lines[at]?.block;
  return lines.slice(at + 1, at + 1 + most).filter((line) => line.block === block);
}

export interface Stack {
  /** Outermost first. */
  readonly frames: Frame[];
  readonly claimed: Line[];
}

/** Reads a stack printed innermost first after position `at`, allowing `gap` other lines before and between frames. */
export function readStack(
  lines: Stream,
  at: number,
  gap: number,
  frameOf: (text: string, before: string) => Frame | null,
): Stack {
  const frames: Frame[] = [];
  const claimed: Line[] = [];
  for (let next = at + 1, last = at; next - last <= gap + 1; next++) {
    const line = lines[next];
    // Two errors may share a stack, but many that each read an endless one again would take quadratic time.
    if (!line || (lines.claimed[line.index] && next - at > MAX_FRAMES)) break;
    const frame = frameOf(line.text, lines[next - 1]?.text ?? "");
    if (!frame) {
      if (STARTS_ANOTHER.test(line.text)) break;
      continue;
    }
    frames.push(frame);
    claimed.push(line);
    last = next;
  }
  return { frames: frames.reverse(), claimed };
}

// "Caused by: x", "TypeError: x": the frames after such a line are its own
const STARTS_ANOTHER =
  /^(?:Caused by: |\[cause\]: |Traceback \(|panic: |thread '|\S{1,400}:in [`'][^']{1,200}': |[\w.$]{0,120}(?:Error|Exception): )/;

export function frameAt(file: string | undefined, line: string | undefined, name: string | undefined): Frame {
  return { file: file ?? "", line: line ? Number(line) : null, function: name || null };
}
