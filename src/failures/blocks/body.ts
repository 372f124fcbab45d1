// A diagnostic of several lines is a block: a heading, and a body that the layout ties to it.

import type { Line } from "../../log/line.js";
import { isFirstPerson } from "../../log/zones.js";
import { isEmptyHeading, isLabelledError } from "../wording.js";

/** What stood in front of an item: "Caused by" or an arrow, a label such as "Reason:", or the mark of a list or tree. */
type Mark = "cause" | "detail" | "bullet" | null;

/** One line or sentence of a block's body. */
export interface Item {
  /** Without its mark, and joined with the lines that its sentence was wrapped onto. */
  readonly line: Line;
  /** The position of the last of those lines, among the lines of their process. */
  readonly end: number;
  readonly mark: Mark;
}

// "Caused by: x", "Caused by error in `f()`:", "╰─▶ x", "[cause]: x"
const CAUSE_MARK = /^(?:[Cc]aused by(?: [a-z]{1,12}(?: in `[^`]{1,200}`)?)?:|[├╰]─{1,3}▶|\[?cause\]?:)(?:\s{1,8}|$)/;
// "Reason: x", "Details:", "Underlying error: x", and gRPC's "details = x"
const DETAIL_MARK =
  /^(?:[-*] )?(?:Reason|(?:Root )?[Cc]ause|Because|Details?|Description|(?:Original|Underlying|Inner|Internal) (?:error|cause)(?: was)?):(?:\s{1,8}|$)|^details = /;
// "> x", "- x", "└─ x", "! x"
const BULLET = /^(?:[-*>!•]|[└├╰]─{1,3}|[└├]>) {1,4}/;
// "1: x", as Rust programs number their causes
const NUMBER = /^\d{1,2}: {1,4}/;
// "*******", "│"
const RULER = /^[-=*_─━│|]{1,300}$/;
// "Traceback (", "Caused by: java.io.IOException", "at run (": what starts here has a parser that links it to the heading
const OWN_FORMAT =
  /Traceback \(|^File "|^(?:Caused by|\[cause\]): [\w.$]{0,200}(?:Error|Exception)\b|^at \S{1,400} ?\(/;
// "* Try:", "Problem 2", "Stack backtrace:", "hint: x": the diagnostic is over, and advice or another one follows
const AFTER_DIAGNOSTIC =
  /^(?:\* )?(?:Try|Exception is|Action|Location|Stack backtrace|Possible solutions?):|^Problem [2-9]|^(?:= )?(?:[Hh]int|[Hh]elp|[Nn]ote):/;
// Specs satisfying the dependency were found
const SENTENCE_START = /^[A-Z][a-z]{0,20},? (?:\S{1,200} ){4}/;
// grid.lua:41: attempt to index a nil value
const LOCATED_MESSAGE = /^\S{1,400}\.[a-z]{1,5}:\d{1,7}: [a-z]/;

const MAX_BODY_LINES = 40;
/** How many unindented lines a heading that ends in a colon can introduce. */
const MAX_INTRODUCED_LINES = 4;

/** The body of the block whose heading is at position `at`; empty for a diagnostic of one line. */
export function bodyOf(lines: readonly Line[], at: number): Item[] {
  const heading = lines[at] as Line;
  const body: Item[] = [];
  /** A mark that stands alone on its line applies to the next. */
  let pendingMark: Mark = null;
  let introduced = heading.text.endsWith(":") || isEmptyHeading(heading.text) ? MAX_INTRODUCED_LINES : 0;
  for (let next = at + 1; next <= at + MAX_BODY_LINES; next++) {
    const line = lines[next];
    if (!line || endsBlock(line, heading)) break;
    if (RULER.test(line.text)) continue;
    const [mark, text] = splitMark(line, heading, body.at(-1));
    const opensParagraph = line.number > (lines[next - 1] as Line).number + 1;
    if (opensParagraph && body.length > 0) introduced = 0;
    const isNested =
      line.indent > heading.indent || (heading.boxed && line.boxed) || lines[next + 1]?.text.startsWith("└");
    const isMarked = pendingMark !== null || (mark === "bullet" ? !opensParagraph && !line.written : mark !== null);
    const isIntroduced = introduced-- > 0 && mayBeIntroduced(line, heading, opensParagraph);
    const isTied = isNested || isMarked || isIntroduced;
    if (!isTied && !concludes(line, heading, opensParagraph)) break;
    if (text !== "") {
      const sentence = wholeSentence(lines, next, text);
      body.push({ line: { ...line, text: sentence.text }, end: sentence.end, mark: pendingMark ?? mark });
      next = sentence.end;
    }
    pendingMark = text === "" ? mark : null;
    if (!isTied) break;
  }
  return body;
}

function mayBeIntroduced(line: Line, heading: Line, opensParagraph: boolean): boolean {
  // The reporter's own "Error log:" introduces a whole log, whose first line is no likelier to be the cause than any other.
  if (heading.written && line.prefixed) return false;
  const mayBeReporters = line.zone === "prose" || (line.written && opensParagraph && !isLabelledError(line.text));
  return !mayBeReporters || (heading.quoted && line.quoted) || (heading.indent > 0 && line.indent === heading.indent);
}

/** Whether the line may be a block's last: a resolver's closing paragraph, or the error that a plug-in's host passes on. */
function concludes({ text, written, quoted }: Line, heading: Line, opensParagraph: boolean): boolean {
  if (LOCATED_MESSAGE.test(text)) return true;
  if (!opensParagraph || !SENTENCE_START.test(text)) return false;
  // Outside a fence the paragraph may be the reporter's, so there it must quote the name that the heading quotes.
  const name = QUOTED_NAME.exec(heading.text)?.[1];
  return !written || quoted || (name !== undefined && QUOTED_NAME.exec(text)?.[1] === name);
}

// "grid", 'grid (>= 2)', `grid`
const QUOTED_NAME = /["'`]([\w.@/-]{2,80})/;

function endsBlock(line: Line, heading: Line): boolean {
  return (
    line.block !== heading.block ||
    line.zone === "template" ||
    (line.zone === "prose" && isFirstPerson(line.text)) ||
    (line.level !== null && heading.level !== null && line.level !== heading.level) ||
    (line.origin !== "" && line.origin !== heading.origin) ||
    OWN_FORMAT.test(line.text) ||
    AFTER_DIAGNOSTIC.test(line.text)
  );
}

function splitMark({ text, quoted, indent }: Line, heading: Line, previous: Item | undefined): [Mark, string] {
  if (CAUSE_MARK.test(text)) return ["cause", text.replace(CAUSE_MARK, "")];
  if (DETAIL_MARK.test(text)) return ["detail", text.replace(DETAIL_MARK, "")];
  if (BULLET.test(text)) return ["bullet", text.replace(BULLET, "")];
  if (NUMBER.test(text) && (text.startsWith("0") || previous?.mark === "cause"))
    return ["cause", text.replace(NUMBER, "")];
  // Outside a fence, the Markdown reader has already taken the ">" of Gradle's list for a block quote.
  return [quoted && (!heading.quoted || indent > heading.indent) ? "bullet" : null, text];
}

// "not match the constraint", but not "make: failed", "stack traceback:" or "at run"
const MID_SENTENCE = /^(?![^:]{1,40}:(?: |$)|at |error |warning )[a-z]{1,20},? /;
// A line that was broken off ends in a word, a number, a comma or a closing quotation mark.
const BROKEN_OFF = /[\w,`'")]$/;
// "and", "x,": no sentence ends so
const OPEN_ENDING = /(?:[a-z\d],| (?:an?|the|and|of|to|for|that|with|is))$/;
/** A shorter line was not broken for its length. */
const MIN_WRAPPED_LENGTH = 60;
const MAX_SENTENCE_LENGTH = 600;

/** Joins `start`, the text of the line at position `at`, with the lines that its sentence was wrapped onto. */
function wholeSentence(lines: readonly Line[], at: number, start: string): { text: string; end: number } {
  const first = lines[at] as Line;
  let text = start;
  let end = at;
  for (; text.length < MAX_SENTENCE_LENGTH; end++) {
    const last = lines[end] as Line;
    const next = lines[end + 1];
    if (next?.number !== last.number + 1 || next.block !== last.block || !continuesSentence(first, last, next)) break;
    text += ` ${next.text}`;
  }
  return { text, end };
}

function continuesSentence(first: Line, last: Line, next: Line): boolean {
  const hangs = next.indent > first.indent;
  // Whatever hangs below an arrow belongs to it, up to a full stop.
  if (hangs && first.text.includes("▶"))
    return !last.text.endsWith(".") && !next.text.startsWith("[") && !next.text.includes(": ");
  if (!BROKEN_OFF.test(last.text.slice(-1)) || next.text.startsWith(first.text.slice(0, 5))) return false;
  const isWrapped = hangs || last.text.length >= MIN_WRAPPED_LENGTH;
  return (isWrapped && MID_SENTENCE.test(next.text)) || OPEN_ENDING.test(last.text.slice(-6));
}
