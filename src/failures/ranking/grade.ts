import type { Line } from "../../log/line.js";
import type { Recognise, Recognition } from "../failure.js";
import type { Parsed } from "../format.js";
import type { Grade, Sighting } from "../sighting.js";
import { isBelowErrorLevel, isWarning } from "../wording.js";

/** Makes a sighting of what a parser read and what the catalogue knows of its text, and adds it to `chain`. */
export function toSighting(parsed: Parsed, format: string, chain: Sighting[], recognise: Recognise): Sighting {
  const { root, known } = bestLineOfMessage(parsed, recognise);
  const { exception, frames = [], whole = false, first = root, message = [], link } = parsed;
  const grade = gradeOf(parsed, known);
  const sighting = {
    root,
    grade,
    known,
    format,
    exception,
    frames,
    whole,
    first,
    message,
    link,
    chain,
    messageKey: null,
  };
  chain.push(sighting);
  return sighting;
}

// "ImportError:", "backend='inductor' raised:"
const ANNOUNCEMENT = /(?:Error|Exception|raised):$/;
// "CompilationError: at 12:4:", below which Triton quotes the source, points at it, and only then says what is wrong
const PLACE_ONLY = /Error: at \d{1,6}:\d{1,4}:/;
const POINTER = /^\^$/;
// "- ImportError: x", "Original error was: x", "Reason: x"
const INNER_ERROR =
  /^(?:[-*] |\d{1,2}\. )?(?=(?:[\w.]{1,120}(?:Error|Exception)|Original (?:error|exception)(?: was)?|Reason|Caused by)(?:: \S|\(['"]))/;
const WORDS = /[A-Za-z]{2}:? \S/;
const MAX_MESSAGE_LINES_SEARCHED = 3;

type RecognisedLine = Pick<Sighting, "root" | "known">;

/**
 * The line of an exception's message that says most. The first line may only announce an error that stands further
 * down.
 */
function bestLineOfMessage({ root, exception, message = [] }: Parsed, recognise: Recognise): RecognisedLine {
  const recognised = (line: Line): RecognisedLine => ({ root: line, known: recognise(line.text) });
  const own = recognised(root);
  if (own.known !== null && own.known.role !== "wrapper") return own;
  const pointer = PLACE_ONLY.test(root.text) ? message.findIndex(({ text }) => POINTER.test(text)) : -1;
  const pointed = pointer < 0 ? undefined : message[pointer + 1];
  if (pointed && WORDS.test(pointed.text)) return recognised(pointed);

  const announces = ANNOUNCEMENT.test(root.text.slice(-20));
  const below = message.filter((line) => line.zone !== "code" && line.zone !== "template");
  const inner = exception ? innerError(below, root.text.endsWith(":")) : undefined;
  const candidates = [...(inner ? [inner] : []), ...below.slice(0, MAX_MESSAGE_LINES_SEARCHED)];
  for (const line of candidates) {
    const known = isWarning(line.text, line.level) ? null : recognise(line.text);
    if (known?.role === "fault" && known.specific) return { root: line, known };
  }
  const next = candidates.find(({ text }) => !text.endsWith(" error:"));
  return own.known === null && (announces || (inner && root.text.endsWith(":"))) && next && WORDS.test(next.text)
    ? recognised(next)
    : own;
}

/** The inner error that a long message quotes after its advice, as in "Original error was: x". */
function innerError(message: readonly Line[], isAnnounced: boolean): Line | undefined {
  const line = message.find(({ text }) => (isAnnounced || text.startsWith("Original ")) && INNER_ERROR.test(text));
  return line && { ...line, text: line.text.replace(INNER_ERROR, "") };
}

// "clang: error: unable to execute command: Segmentation fault", "frontend command failed due to signal"
const CHILD_DIED =
  /unable to execute command: (?:Abort|Segmentation|Illegal|Bus)|command failed (?:due to signal|with exit code 13[49])/;

function gradeOf({ grade, root, frames }: Parsed, known: Recognition | null): Grade {
  if (known?.role === "harmless") return "warning";
  if (CHILD_DIED.test(root.text)) return "crash";
  if (known?.role === "wrapper") return grade === "warning" ? "warning" : "wrapper";
  if (grade !== "cause" && grade !== "error" && grade !== "complaint") return grade;
  // If the program logged the error below error level, it survived it.
  const survived = frames?.length
    ? root.level === "warning" && root.origin.endsWith(".py")
    : grade === "cause"
      ? isBelowErrorLevel(root) && !root.text.includes("DATA RACE")
      : isWarning(root.text, root.level);
  if (survived) return "warning";
  if (grade === "cause" || (known?.role === "fault" && (known.specific || grade === "error"))) return "cause";
  return grade;
}
