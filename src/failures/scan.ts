import type { Line } from "../log/line.js";
import { readDiagnostic } from "./diagnostic.js";
import type { Recognise } from "./failure.js";
import type { Stream } from "./format.js";
import { FORMATS } from "./formats/all.js";
import { isIntroduced, plainLine } from "./formats/plain-line.js";
import { readQuoted } from "./formats/quoted.js";
import { leadOf } from "./ranking/chains.js";
import { toSighting } from "./ranking/grade.js";
import type { Sighting } from "./sighting.js";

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
      let found = readDiagnostic(stream, at, formats, recognise);
      if ((!found || found.grade === "hint") && line.zone === "output" && isIntroduced(lines, line)) {
        found = { format: plainLine.name, root: line, grade: "quote" };
      }
      if (!found) return;
      const { format } = found;
      counts.set(format, (counts.get(format) ?? 0) + 1);
      if (counts.get(format) === MAX_SIGHTINGS) belowLimit = belowLimit.filter(({ name }) => name !== format);
      const { chain, root } = toSighting(found, format, (found.link && lastException) || [], recognise);
      claimed[found.root.index] = 1;
      // If a later line of the message became the root, the lines down to it are accounted for too.
      for (const { index } of found.message ?? []) if (index <= root.index) claimed[index] = 1;
      for (const { index } of found.claimed ?? []) claimed[index] = 1;
      if (found.exception) lastException = chain;
      if (chain.length === 1) chains.push(chain);
    });
  }
  const printed = chains.flatMap((chain) => leadOf(chain) ?? []);
  // Error text in a sentence never leads beside an exception or the like, so then the sentences need no search.
  const hasCause = printed.some(({ grade, format }) => grade === "cause" && format !== plainLine.name);
  const quoted = hasCause ? [] : quotesIn(lines, claimed, recognise);
  const sightings = printed.concat(quoted).sort((a, b) => a.root.index - b.root.index);
  if (belowLimit === FORMATS) return { sightings, unread: null };
  const limit = `the limit of ${MAX_SIGHTINGS.toLocaleString("en")} of one kind`;
  return { sightings, unread: `its errors past ${limit} were left out, except at its end` };
}

/** The errors that the reporter's own sentences quote. */
function quotesIn(lines: readonly Line[], claimed: Uint8Array, recognise: Recognise): Sighting[] {
  const sentences = lines.filter(({ zone, index }) => zone === "prose" && !claimed[index]).slice(0, MAX_SIGHTINGS);
  return sentences.flatMap((line) => {
    const quote = readQuoted(line, recognise);
    return quote ? toSighting(quote, "quote", [], recognise) : [];
  });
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
