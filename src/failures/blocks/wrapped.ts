import type { Line } from "../../log/line.js";
import { MIN_TERMINAL_WIDTH } from "../../log/wraps.js";
import type { Recognise } from "../failure.js";
import { type Parsed, positionOf } from "../format.js";

// "memory. Tried", but not "make: failed"
const CONTINUATION = /^(?![^ ]{1,80}: )[a-z]/;

/**
 * A line that was wrapped just once may show no sign of it. The root is rejoined with the line below if the catalogue
 * knows the whole as a fault, and neither half.
 */
export function withWrappedEnd<Read extends Parsed>(
  parsed: Read,
  lines: readonly Line[],
  start: number,
  recognise: Recognise,
): Read {
  const { root } = parsed;
  const next = lines[positionOf(root, lines, start) + 1];
  if (root.text.length < MIN_TERMINAL_WIDTH || next?.number !== root.number + 1 || !CONTINUATION.test(next.text))
    return parsed;
  if (next.level !== null || recognise(root.text) || recognise(next.text)) return parsed;
  const text = [" ", ""].map((gap) => root.text + gap + next.text).find((whole) => recognise(whole)?.role === "fault");
  return text ? { ...parsed, root: { ...root, text }, claimed: [...(parsed.claimed ?? []), next] } : parsed;
}
