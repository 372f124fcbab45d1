import type { Line } from "../../log/line.js";
import { isFirstPerson } from "../../log/zones.js";
import type { Exception } from "../failure.js";
import { type Format, following, type Parsed, type Stream } from "../format.js";
import { frameAt } from "../frames/frame.js";
import { frameOf, hasLocation } from "../frames/general.js";
import { readStack } from "../frames/stack.js";
import { soundsLikeTrouble } from "../wording.js";

// "stack traceback:", "Stacktrace:", "CallStack (from HasCallStack):", "[stacktrace]", and Tcl's "while executing"
const STACK_HEADING = /^(?:\[|# )?stack ?trace(?:back)?[:\]]$|^CallStack \(from \w{1,20}\):$|^while executing$/i;
// "** (KeyError) no side", "ERROR: BoundsError: no side"
const EXCEPTION_TYPE = /(?<![\w.$])([\w.$]{0,120}[a-z](?:Error|Exception))\b[:)]{0,2} ?/;
// "Bad state: No element": three words, and no colon at the end
const MESSAGE = /[A-Za-z]{2}:? [A-Za-z]{1,20}:? \S.{0,2000}[^:,]$/;
// "#0  0x7f12 in poll ()", "0x7f12 in poll ()", "at poll.c:78"
const DEBUGGER_FRAME = /^(?:#\d{1,4} {1,4})?0x|\bat \S{1,400}\.(?:c|cc|cpp|h|S):\d/;
/** A name on a line of its own, quoted source and a pointer may stand between two frames. */
const FRAME_GAP = 2;

/** An error that is known only by the stack beside it, whatever its words and its language. */
export const stack: Format = {
  name: "stack",
  read(lines, at, line) {
    const isHeading = STACK_HEADING.test(line.text);
    if (!isHeading && !startsStack(lines, at, line)) return null;
    const { frames, claimed } = readStack(lines, isHeading ? at : at - 1, FRAME_GAP);
    // A debugger prints a stack on request, so there the line above need not be an error.
    const named = frames.filter((frame) => frame.function !== null && frame.line !== null);
    const isStack = isHeading || (named.length > 1 && !DEBUGGER_FRAME.test(line.text));
    const above = lines[at - 1];
    if (isStack && isUnreadMessage(above, line, lines)) {
      return { root: above, grade: isHeading ? "cause" : "error", frames, claimed: [line, ...claimed] };
    }
    // Some runtimes print the error last, and so the outermost frame first.
    const below = lines[at + claimed.length];
    if (isStack && isUnreadMessage(below, line, lines) && soundsLikeTrouble(below.text)) {
      return { root: below, first: line, grade: "error", frames: frames.reverse(), claimed };
    }
    return null;
  },
};

/** Whether the line is the first of a run of frames. Reading the run again from each later frame would take quadratic time. */
function startsStack(lines: Stream, at: number, { text }: Line): boolean {
  if (!hasLocation(text) || !frameOf(text)) return false;
  return !lines.slice(Math.max(0, at - FRAME_GAP - 1), at).some((above) => frameOf(above.text));
}

function isUnreadMessage(line: Line | undefined, frame: Line, lines: Stream): line is Line {
  if (line?.block !== frame.block || lines.claimed[line.index] || !MESSAGE.test(line.text)) return false;
  // Outside a fence, a message in plain words passes for the reporter's sentence.
  const isInPlainWords = line.zone === "prose" && line.number === frame.number - 1 && !isFirstPerson(line.text);
  return line.zone === "output" || (isInPlainWords && soundsLikeTrouble(line.text));
}

/** Gives an error of any format the stack that is printed directly below it. */
export function withStackBelow<Read extends Parsed>(parsed: Read, lines: Stream, at: number): Read {
  const between = linesBeforeStack(lines, at);
  if (!between) return parsed;
  const { frames, claimed } = readStack(lines, at, FRAME_GAP);
  if (frames.length === 0) return parsed;
  const own = SOURCE_OF_ERROR.exec(parsed.root.text);
  if (own) frames.push(frameAt(own[1], own[2], undefined));
  const exception = parsed.exception ?? exceptionIn(parsed.root.text);
  const grade = parsed.grade === "warning" ? "warning" : exception || parsed.grade === "cause" ? "cause" : "error";
  return { ...parsed, grade, exception, frames, claimed: [...(parsed.claimed ?? []), ...between, ...claimed] };
}

/** The lines between position `at` and the first frame below it. Null if there is no frame, or another message comes first. */
function linesBeforeStack(lines: Stream, at: number): Line[] | null {
  const below = following(lines, at, FRAME_GAP + 1);
  for (const [offset, { text }] of below.entries()) {
    if (frameOf(text, below[offset - 1]?.text)) return below.slice(0, offset);
    const isPartOfStack = STACK_HEADING.test(text) || text.startsWith("[C]");
    if (!isPartOfStack && (MESSAGE.test(text) || soundsLikeTrouble(text))) break;
  }
  return null;
}

// "no side at /lib/Grid.pm line 12.": the message holds the innermost frame
const SOURCE_OF_ERROR = / at (\S{1,400}) line (\d{1,8})\.$/;

function exceptionIn(text: string): Exception | undefined {
  const match = EXCEPTION_TYPE.exec(text);
  return match?.[1] ? { type: match[1], message: text.slice(match.index + match[0].length) } : undefined;
}
