import { readPrefixes } from "./prefixes/read.js";

export const MIN_TERMINAL_WIDTH = 60;
const MAX_TERMINAL_WIDTH = 320;
const USUAL_WIDTHS = new Set([72, 80, 100, 120, 132, 160]);
// "  File "a.py"", "| 0 N/A |", "frame #3:": how a line starts, and a continuation does not
const LINE_START =
  /^(?: {2}|[|+│╭╰\t]|File "|at \S{1,200} ?\(|Traceback |frame #|#\d|[\w.]{0,80}(?:Error|Exception): )/;
// "| 0 N/A |", "│ x │", "[0m": table rows and boxes share a width by design, and colour codes make a line longer than
// it looks
const DRAWN = /^\||│|\[\d{0,2}m| {4}\w{1,20} {4,20}\w{1,20} {3}/;
/** Some terminals pad each line to their width. A padded line was not broken, but it shows the width. */
const PADDING = "  ";
const DIGIT_RUN = /\d{1,20}/g;

/**
 * Rejoins lines that a terminal broke at its width. The joined parts become empty strings, so that line numbers stay
 * true. A paragraph counts as wrapped if several unlike lines stop at its greatest length, or if one such break falls
 * inside a word.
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
    if (width >= MIN_TERMINAL_WIDTH && width <= MAX_TERMINAL_WIDTH && isWrapped(lines, start, at, width)) {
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
    // The line below a command is that command's output, however it starts.
    if (isUsual && !line.startsWith("$ ") && !ENDING.test(line.slice(-1)) && MID_LINE.test(next)) return true;
    if (breaksInsideText(line, next)) return true;
    if (shapes.add(line.replace(DIGIT_RUN, "")).size >= (isUsual ? 2 : 3)) return true;
  }
  return false;
}

// One line may have a usual width by chance. It counts as broken only if it lacks a closing mark such as ".", and the
// next line starts as "of the grid" does, and not as "make: failed".
const ENDING = /[.!)\]'"]/;
const MID_LINE = /^(?![^ ]{1,40}: |error |warning |failed )[a-z\d /_.,:'")\]-]/;

/** Words that errors are made of. A break that splits one of them was made by a terminal. */
const COMMON_WORDS = new Set(
  `address allocate already argument attempt attribute available before because called cannot certificate command compatible
   configuration connect connection could create defined denied dependency device directory driver environment error exception
   execute exists expected failed field file found function global implemented import index initialize install invalid
   library loading local memory method missing module named number object operation package parameter permission process
   property reading recognized reference refused request required requires resolve response server shared should specified
   string support supported symbol system timeout unable undefined unexpected unknown unsupported value variable version`.split(
    /\s{1,4}/,
  ),
);
// "attem" of "... attem", and "pt" of "pt to call"
const LAST_LETTERS = /[A-Za-z]{1,20}$/;
const FIRST_LETTERS = /^[a-z]{1,20}/;
// "/plugin/lin" of "... /plugin/lin", and then "es.lua:"
const OPEN_PATH = /[/\\][\w-]{0,60}$/;
const PATH_REST = /^[\w/\\-]{0,200}\.[a-z]{1,5}(?:["':,)]{1,3}$|["'][,:)]| {1,2}line )/;

/** Whether one break is evidence enough: it splits a common word, a quotation or a path, or falls just beside a space. */
function breaksInsideText(line: string, next: string): boolean {
  const [end = ""] = LAST_LETTERS.exec(line.slice(-20)) ?? [];
  const [start = ""] = FIRST_LETTERS.exec(next) ?? [];
  if (end && start && COMMON_WORDS.has((end + start).toLowerCase())) return true;
  if (OPEN_PATH.test(line.slice(-62)) && PATH_REST.test(next) && !next.startsWith("/")) return true;
  if (!TROUBLE.test(line) || !MID_LINE.test(next)) return false;
  return (
    (end !== "" && (SPACE_THEN_WORD.test(next) || WORD_ENDING.test(next))) ||
    (hasOpenQuotation(line) && CLOSES_QUOTATION.test(next))
  );
}

// Only an error's line is worth the risk of a wrong join.
const TROUBLE = /[Ee]rror|ERROR|[Ff]ail|Exception|[Cc]annot|[Ff]atal/;
// "pt to call", "ory. Tried": the end of a word, which is no word or command itself
const WORD_ENDING =
  /^(?:(?!a[mnst]|b[ey]|c[cdp]|do|go|i[fnst]|l[dns]|m[vy]|no|o[fknr]|rm|s[ho]|to|u[pv]|we)[a-z]{2}|[b-df-hj-z]|[a-z]?(?:ing|ory|ion|ment|ble|ted|led|ror|ary)s?)(?:[ .,')]|$)/;
// " not found"
const SPACE_THEN_WORD = /^ [a-z]/;
// "le_name'", 'grid.py"'
const CLOSES_QUOTATION = /^[^\s'"]{0,200}['"](?!\w)/;
// " 'modu", ' "/app/'
const OPEN_QUOTATION = /[\s(=]['"][^\s'"]{0,200}$/;

function hasOpenQuotation(line: string): boolean {
  return OPEN_QUOTATION.test(line.slice(-202));
}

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
