// Reads the one diagnostic that starts at a line: first by its format, then down its block to the deepest cause.

import type { Line } from "../log/line.js";
import { causeBelow } from "./blocks/cause.js";
import { withWrappedEnd } from "./blocks/wrapped.js";
import type { Recognise } from "./failure.js";
import { type Format, type Parsed, positionOf, type Stream } from "./format.js";
import { ANY_KEYWORD } from "./formats/all.js";
import { plainLine } from "./formats/plain-line.js";
import { python } from "./formats/python.js";
import { withStackBelow } from "./formats/stack.js";
import { outranks } from "./sighting.js";
import { errorSpan, isSentenceAroundError } from "./span.js";
import { isEmptyHeading, isHealthy, isWarning, soundsLikeTrouble } from "./wording.js";

/** What a parser read, with the name of its format. */
export type Diagnostic = Parsed & { readonly format: string };

// A row of numbers or a ruler has no word.
const WORD = /[A-Za-z]{3}|[^\0-\u2fff]/;
// A trace, an error or a crash that was printed inside a line at info level, or glued to one
const PLAINLY_UNHEALTHY = /rror|ERROR|xception|Traceback|, line |ation fault|core dumped|NCCL WARN| signal/;

/** The diagnostic that starts at position `at`, if any. `formats` lacks those of which the log has had too many. */
export function readDiagnostic(
  stream: Stream,
  at: number,
  formats: readonly Format[],
  recognise: Recognise,
): Diagnostic | null {
  const line = stream[at] as Line;
  const readsWords = formats.at(-1) === plainLine;
  // A traceback's header often ends the sentence that introduces it.
  if (line.zone === "prose" && line.text.endsWith("call last):")) return parse(stream, at, line, [python]);
  if (line.zone !== "output" || !WORD.test(line.text) || (isHealthy(line) && !PLAINLY_UNHEALTHY.test(line.text)))
    return null;
  const parsed = parse(stream, at, line, formats);
  if (!readsWords) return parsed;
  const alone =
    parsed && parsed.format !== plainLine.name
      ? withoutSentence(parsed, line, recognise)
      : completePlainLine(parsed, stream, at, recognise);
  const heading = alone && alone.grade !== "hint" ? alone : asHeading(line);
  if (!heading || !outranks(heading.grade, "quote") || heading.grade === "crash") return alone;
  return readBlock(heading, stream, at, formats, recognise) ?? (alone && withWrappedEnd(alone, stream, at, recognise));
}

function parse(stream: Stream, at: number, line: Line, formats: readonly Format[]): Diagnostic | null {
  const hasKeyword = ANY_KEYWORD.test(line.text);
  for (const format of formats) {
    if (format.keywords && !hasKeyword) continue;
    const parsed = format.read(stream, at, line);
    if (parsed) return Object.assign(parsed, { format: format.name });
  }
  return null;
}

/** A format may find its error in the middle of the reporter's sentence. */
function withoutSentence(parsed: Diagnostic, line: Line, recognise: Recognise): Diagnostic {
  const isInSentence = line.written && parsed.root.text === line.text && isSentenceAroundError(line);
  if (!isInSentence) return parsed;
  const root = errorSpan(line, recognise);
  // If the line starts with the error, words in another language are the tool's own translated message.
  return line.text.startsWith(root.text) ? parsed : { ...parsed, root };
}

/** A line of no particular format is a failure by its words, or because the catalogue knows it. It takes the stack below it. */
function completePlainLine(
  parsed: Diagnostic | null,
  stream: Stream,
  at: number,
  recognise: Recognise,
): Diagnostic | null {
  const line = stream[at] as Line;
  let found = parsed;
  if ((!found || found.grade === "hint" || found.grade === "quote") && !isHealthy(line)) {
    const role = recognise(line.text)?.role;
    if (role === "fault" || role === "wrapper") {
      found = { format: plainLine.name, root: line, grade: isWarning(line.text, line.level) ? "warning" : "complaint" };
    }
  }
  if (!found) return null;
  if (found.grade !== "hint" && isSentenceAroundError(line)) found = { ...found, root: errorSpan(line, recognise) };
  return withStackBelow(found, stream, at);
}

/** A heading such as "Error:" is no failure alone, but may lead to one. */
function asHeading(line: Line): Diagnostic | null {
  const announces = isEmptyHeading(line.text) || (line.text.endsWith(":") && soundsLikeTrouble(line.text));
  return announces && !isWarning(line.text, line.level) ? { format: plainLine.name, root: line, grade: "error" } : null;
}

/** The heading's block, with its deepest cause as the root. Null where the heading says most itself. */
function readBlock(
  heading: Diagnostic,
  stream: Stream,
  start: number,
  formats: readonly Format[],
  recognise: Recognise,
): Diagnostic | null {
  const at = positionOf(heading.root, stream, start);
  const cause = at < 0 ? null : causeBelow(stream, at, heading, recognise);
  if (!cause) return null;
  const block: Diagnostic = {
    ...heading,
    first: heading.first ?? heading.root,
    root: cause.line,
    grade: cause.isDeclared || heading.grade === "cause" ? "cause" : "error",
    claimed: [...(heading.claimed ?? []), ...stream.slice(at, cause.end + 1)],
  };
  if (heading.frames?.length) return block;
  // The cause may be an error of a known format, and may have a stack of its own.
  const inner = parse(stream, cause.end, cause.line, formats);
  if (inner?.root.index !== cause.line.index || inner.grade !== "cause")
    return withStackBelow(block, stream, cause.end);
  return { ...block, ...inner, claimed: [...(block.claimed ?? []), ...(inner.claimed ?? [])] };
}
