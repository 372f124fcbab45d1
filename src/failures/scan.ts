import type { Line } from "../log/line.js";
import { causeBelow } from "./blocks/cause.js";
import { withWrappedEnd } from "./blocks/wrapped.js";
import type { Recognise } from "./failure.js";
import type { Format, Parsed, Stream } from "./format.js";
import { FORMATS } from "./formats/all.js";
import { isIntroduced, loose } from "./formats/loose.js";
import { python } from "./formats/python.js";
import { readQuoted } from "./formats/quoted.js";
import { withStackBelow } from "./formats/stack.js";
import { leadOf } from "./ranking/chains.js";
import { weigh } from "./ranking/weigh.js";
import { outranks, type Sighting } from "./sighting.js";
import { errorSpan, isSentenceAroundError } from "./span.js";
import { isEmptyHeading, isHealthy, isWarning, soundsLikeTrouble } from "./wording.js";

/** What a parser read, with the name of its format. */
type Reading = Parsed & { readonly format: string };

/** The most errors of one format that are read in one log. Each costs time and memory, and nobody reads more. */
export const MAX_SIGHTINGS = 10_000;
/** The end of a log shows how the program died, so in this many last lines `MAX_SIGHTINGS` does not apply. */
const LAST_LINES = 1000;

/** Runs the parsers over each process's lines. Returns the sighting that leads each chain of errors, in log order. */
export function scan(lines: readonly Line[], recognise: Recognise): { sightings: Sighting[]; unread: string | null } {
  const claimed = new Uint8Array(lines.length);
  const chains: Sighting[][] = [];
  const counts = new Map<string, number>();
  let belowLimit = FORMATS;
  for (const own of byProcess(lines)) {
    const stream: Stream = Object.assign(own, { claimed });
    let lastException: Sighting[] | null = null;
    stream.forEach((line, at) => {
      if (claimed[line.index]) return;
      const formats = line.index < lines.length - LAST_LINES ? belowLimit : FORMATS;
      let reading = readDiagnostic(stream, at, formats, recognise);
      if ((!reading || reading.grade === "hint") && line.zone === "output" && isIntroduced(lines, line)) {
        reading = { format: loose.name, root: line, grade: "quote" };
      }
      if (!reading) return;
      reading = withWrappedEnd(reading, lines, recognise);
      const counted = reading.format === QUOTE ? loose.name : reading.format;
      counts.set(counted, (counts.get(counted) ?? 0) + 1);
      if (counts.get(counted) === MAX_SIGHTINGS) belowLimit = belowLimit.filter(({ name }) => name !== counted);
      const { chain, root } = weigh(reading, reading.format, (reading.link && lastException) || [], recognise);
      claimed[reading.root.index] = 1;
      // If a later line of the message became the root, the lines down to it are accounted for too.
      for (const { index } of reading.message ?? []) if (index <= root.index) claimed[index] = 1;
      for (const { index } of reading.claimed ?? []) claimed[index] = 1;
      if (reading.exception) lastException = chain;
      if (chain.length === 1) chains.push(chain);
    });
  }
  const sightings = chains.flatMap((chain) => leadOf(chain) ?? []).sort((a, b) => a.root.index - b.root.index);
  if (belowLimit === FORMATS) return { sightings, unread: null };
  const limit = `the limit of ${MAX_SIGHTINGS.toLocaleString("en")} of one kind`;
  return { sightings, unread: `its errors past ${limit} were left out, except at its end` };
}

/** The format of error text inside the reporter's own sentence. */
const QUOTE = "quote";

/** Reads the diagnostic that starts at position `at`. If it is a block, its deepest cause becomes the root. */
function readDiagnostic(stream: Stream, at: number, formats: readonly Format[], recognise: Recognise): Reading | null {
  const line = stream[at] as Line;
  if (!formats.includes(loose)) return line.zone === "output" ? parse(stream, at, line, formats) : null;
  if (line.zone === "prose") return readProse(stream, at, line, recognise);
  if (line.zone !== "output") return null;
  const alone = readLine(stream, at, line, formats, recognise);
  const heading = alone && outranks(alone.grade, "hint") ? alone : asHeading(line);
  if (!heading || !outranks(heading.grade, "fragment") || heading.grade === "crash") return alone;

  let headingAt = at;
  while (headingAt < stream.length && stream[headingAt]?.index !== heading.root.index) headingAt++;
  const cause = headingAt < stream.length ? causeBelow(stream, headingAt, heading, recognise) : null;
  if (!cause) return alone;
  const claimed = [...(heading.claimed ?? []), ...stream.slice(headingAt, cause.end + 1)];
  const grade = cause.isDeclared || heading.grade === "cause" ? "cause" : "error";
  const block: Reading = { ...heading, first: heading.first ?? heading.root, root: cause.line, grade, claimed };
  if (heading.frames?.length) return block;
  // The cause may be an error of a known format, and may have a stack of its own.
  const inner = parse(stream, cause.end, cause.line, formats);
  if (inner?.root.index !== cause.line.index || inner.grade !== "cause")
    return withStackBelow(block, stream, cause.end);
  return { ...block, ...inner, claimed: [...claimed, ...(inner.claimed ?? [])] };
}

/** A heading such as "Error:" is no failure alone, but may lead to one. */
function asHeading(line: Line): Reading | null {
  const announces = isEmptyHeading(line.text) || (line.text.endsWith(":") && soundsLikeTrouble(line.text));
  return announces && !isWarning(line.text, line.level) ? { format: loose.name, root: line, grade: "error" } : null;
}

function readProse(stream: Stream, at: number, line: Line, recognise: Recognise): Reading | null {
  // A traceback's header often ends the sentence that introduces it.
  const trace = line.text.endsWith("call last):") ? python.read(stream, at, line) : null;
  if (trace) return { ...trace, format: python.name };
  const quote = readQuoted(line, recognise);
  return quote && { ...quote, format: QUOTE };
}

/** Reads a line of output with the parsers, or else as a line that the catalogue knows. */
function readLine(
  stream: Stream,
  at: number,
  line: Line,
  formats: readonly Format[],
  recognise: Recognise,
): Reading | null {
  let reading = parse(stream, at, line, formats);
  if ((!reading || reading.grade === "hint") && !isHealthy(line)) {
    const role = recognise(line.text)?.role;
    const grade = isWarning(line.text, line.level) ? "warning" : "complaint";
    if (role === "fault" || role === "wrapper") reading = { format: loose.name, root: line, grade };
  }
  if (reading?.format !== loose.name) return reading;
  if (isSentenceAroundError(line)) reading = { ...reading, root: errorSpan(line, recognise) };
  return withStackBelow(reading, stream, at);
}

// A trace, an error or a crash that was printed inside or glued to a line at info level
const GRAVE = /rror|ERROR|xception|Traceback|, line |ation fault|core dumped|NCCL WARN| signal/;

function parse(stream: Stream, at: number, line: Line, formats: readonly Format[]): Reading | null {
  // A logger's word that a line is healthy is believed, unless the line plainly is not.
  if (isHealthy(line) && !GRAVE.test(line.text)) return null;
  for (const format of formats) {
    const parsed = format.read(stream, at, line);
    if (parsed) return { ...parsed, format: format.name };
  }
  return null;
}

/** Separates the interleaved output of several processes. */
function byProcess(lines: readonly Line[]): Iterable<Line[]> {
  const streams = new Map<string, Line[]>();
  for (const line of lines) {
    // A logger prefixes only the first line of a record, so a traceback's header may be alone in naming its process.
    const headsBareTrace = line.process !== "" && lines[line.index + 1]?.process === "" && line.text.endsWith("last):");
    const process = headsBareTrace ? "" : line.process;
    const stream = streams.get(process);
    if (stream) stream.push(line);
    else streams.set(process, [line]);
  }
  return streams.values();
}
