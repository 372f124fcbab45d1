import { readPrefixes } from "./prefixes/read.js";

const NARROWEST_TERMINAL = 60;
const WIDEST_TERMINAL = 320;
const USUAL_WIDTHS = new Set([72, 80, 100, 120, 132, 160]);
// "  File "a.py"", "| 0 N/A |", "frame #3:": how a line starts, and a continuation does not
const LINE_START = /^(?: {2}|[|+│╭╰\t]|File "|Traceback |frame #|#\d|[\w.]{0,80}(?:Error|Exception): )/;
// Table rows and boxes share a width by design, and colour codes make a line longer than it looks.
const DRAWN = /^\||│|\[\d{0,2}m| {4}\w{1,20} {4,20}\w{1,20} {3}/;
/** A terminal that pads its lines shows its width, and that those lines ended there. */
const PADDING = "  ";
const DIGIT_RUN = /\d{1,20}/g;

/**
 * Rejoins lines that a terminal broke at its width. The parts become empty strings, so line numbers hold.
 * A paragraph counts as wrapped when several unlike lines all stop at its greatest length.
 */
export function rejoinWraps(lines: string[]): void {
  let start = 0;
  let width = 0;
  for (let at = 0; at <= lines.length; at++) {
    const line = lines[at] ?? "";
    if (line !== "" && !line.startsWith("```")) {
      if (line.startsWith("#")) rejoinFrame(lines, at);
      width = Math.max(width, line.length);
      continue;
    }
    if (width >= NARROWEST_TERMINAL && width <= WIDEST_TERMINAL && isWrapped(lines, start, at, width)) {
      rejoin(lines, start, at, width);
    }
    start = at + 1;
    width = 0;
  }
}

// "#3  grid::place", then "    (this=0x10)" or "    at src/grid.cc:12"
const FRAME_START = /^#\d{1,4} {1,3}[\w(]/;
const FRAME_REST = /^ {2,12}(?:\(|(?:at|from) \S{1,400}$|\w{1,80}=)/;

/** gdb breaks a long frame itself, and indents the rest. */
function rejoinFrame(lines: string[], head: number): void {
  if (!FRAME_START.test(lines[head] ?? "")) return;
  for (let at = head + 1; FRAME_REST.test(lines[at] ?? ""); at++) {
    lines[head] += ` ${lines[at]?.trim()}`;
    lines[at] = "";
  }
}

function isWrapped(lines: readonly string[], start: number, end: number, width: number): boolean {
  const isUsual = USUAL_WIDTHS.has(width);
  let padded = 0;
  const shapes = new Set<string>();
  for (let at = start; at < end - 1; at++) {
    const line = lines[at] ?? "";
    const next = lines[at + 1] ?? "";
    if (line.length === width && line.endsWith(PADDING) && ++padded >= 3) return true;
    if (line.length !== width || !continues(line, next)) continue;
    // Output starts in any way below its command.
    if (isUsual && !line.startsWith("$ ") && !ENDING.test(line.slice(-1)) && MID_LINE.test(next)) return true;
    if (shapes.add(line.replace(DIGIT_RUN, "")).size >= (isUsual ? 2 : 3)) return true;
  }
  return false;
}

// One line may have the width by chance, so its break must look like one: after no closing mark, and before a small
// letter that does not start a message such as "make: ".
const ENDING = /[.!)\]'"]/;
const MID_LINE = /^(?![^ ]{1,40}: |error |warning |failed )[a-z\d /_.,:'")\]-]/;

function continues(line: string, next: string): boolean {
  if (DRAWN.test(line) || line.endsWith(PADDING) || line.slice(0, 8) === next.slice(0, 8)) return false;
  return !LINE_START.test(next) && readPrefixes(next).length === 0;
}

function rejoin(lines: string[], start: number, end: number, width: number): void {
  let head = start;
  let previous = lines[start] ?? "";
  for (let at = start + 1; at < end; at++) {
    const line = lines[at] ?? "";
    if (previous.length === width && continues(previous, line)) {
      lines[head] += line;
      lines[at] = "";
    } else {
      head = at;
    }
    previous = line;
  }
}
