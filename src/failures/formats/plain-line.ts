import type { Line } from "../../log/line.js";
import { isWriting } from "../../log/zones.js";
import type { Format } from "../format.js";
import { reportsNothing } from "../no-failure.js";
import type { Grade } from "../sighting.js";
import {
  complains,
  hintsAtTrouble,
  isBelowErrorLevel,
  isHealthy,
  isLabelledError,
  isLoggedAsError,
  isWarning,
} from "../wording.js";

// "and I get this error:", "**Error message**", "报错如下"
const INTRODUCTION = /(?:error|exception|fails?|failed|failure|crash(?:es)?|错误|报错|异常)[^.?]{0,40}$/i;
// "it crashes when I run this:", which introduces a command
const INTRODUCES_COMMAND =
  /\b(?:run|running|execute|executing|call|calling)(?: this| the following| the)?(?: command| code| script)?:?$/i;
// "the error disappears"
const ERROR_WORD = /\berror\b/g;
// "could not start": three words
const SOME_WORDS = /[A-Za-z]{2} [A-Za-z]{1,20} \S/;
/** A longer paste is a whole log, whose first line is no likelier to be the error than any other. */
const MAX_SHORT_PASTE_LINES = 3;

/** Any other line that reports a failure in words. */
export const plainLine: Format = {
  name: "line",
  read(lines, at, root) {
    const grade = gradeOf(root);
    return grade && { root, grade: grade !== "hint" && continuesWarning(lines, at) ? "warning" : grade };
  },
};

// "cannot run on the device", but not "make: failed" or "error: x"
const MID_SENTENCE = /^(?!error|fatal)[a-z]{1,20},? [^:]{1,2000}$/;
// A line that was broken ends in a word or a comma.
const BROKEN_OFF = /[A-Za-z,]$/;
const MAX_WRAPPED_LINES = 6;

/** Whether the line is a fragment of a wrapped warning. */
function continuesWarning(lines: readonly Line[], at: number): boolean {
  for (let below = at; at - below < MAX_WRAPPED_LINES; below--) {
    const above = lines[below - 1];
    const line = lines[below];
    if (!above || line?.number !== above.number + 1) return false;
    if (below < at && above.text.startsWith("CMake Warning")) return true;
    if (!MID_SENTENCE.test(line.text) || above.text.length < 60 || !BROKEN_OFF.test(above.text.slice(-1))) return false;
    if (isWarning(above.text, above.level)) return true;
  }
  return false;
}

function gradeOf(line: Line): Grade | null {
  const { text, level } = line;
  const labelled = isLabelledError(text);
  const isComplaint = labelled || complains(text);
  const logged = isLoggedAsError(line);
  if (!isComplaint && !(logged ? SOME_WORDS.test(text) : hintsAtTrouble(text))) return null;
  if (reportsNothing(text)) return null;
  if (isHealthy(line)) return labelled ? "warning" : null;
  if (isWarning(text, level)) return isComplaint ? "warning" : null;
  if (labelled || (logged && isComplaint)) return "error";
  if (isWriting(text)) return null;
  // Outside a paste, "the error disappears" is the reporter's own sentence.
  if (line.written && isComplaint && !complains(text.replace(ERROR_WORD, ""))) return "quote";
  // Python's loggers give the error level to every line of a traceback or dump, so there the level alone says little.
  return isComplaint || (logged && !line.origin.endsWith(".py")) ? "complaint" : "hint";
}

/** Whether the line opens a short paste that the reporter announces as the error, whatever its words. */
export function isIntroduced(lines: readonly Line[], line: Line): boolean {
  const before = lines[line.index - 1];
  if (!before) return false;
  const isFenced = before.block !== line.block && lines[line.index + MAX_SHORT_PASTE_LINES]?.block !== line.block;
  const isAlone = before.text.endsWith(":") && (lines[line.index + 1]?.number ?? 0) !== line.number + 1;
  if (!isFenced && (!isAlone || reportsNothing(line.text) || line.text.startsWith("<"))) return false;
  const announced = before.zone === "prose" || before.zone === "template";
  const words = before.text.slice(-80);
  return (
    announced &&
    INTRODUCTION.test(words) &&
    !INTRODUCES_COMMAND.test(words) &&
    SOME_WORDS.test(line.text) &&
    !isBelowErrorLevel(line)
  );
}
