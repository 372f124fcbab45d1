import type { Line } from "../log/line.js";
import type { Recognise } from "./failure.js";
import type { Format, Parsed, Stream } from "./format.js";
import { buildTool, cmake, compiler, linker } from "./formats/build.js";
import { exception } from "./formats/exception.js";
import { go } from "./formats/go.js";
import { ocaml, php, r, ruby } from "./formats/languages.js";
import { isIntroduced, isWarning, loose } from "./formats/loose.js";
import { assertion, backtrace, device, loader, signal, terminate } from "./formats/native.js";
import { nested } from "./formats/nested.js";
import { pytest } from "./formats/pytest.js";
import { faulthandler, python } from "./formats/python.js";
import { readQuoted } from "./formats/quoted.js";
import { rust } from "./formats/rust.js";
import { GRAVE, isHealthy } from "./formats/signs.js";
import { stack, withStackBelow } from "./formats/stack.js";
import { failedTest } from "./formats/tests.js";
import { leadOf } from "./ranking/chains.js";
import { weigh } from "./ranking/weigh.js";
import type { Sighting } from "./sighting.js";

/** To read a new format, add its parser here, and any new word of its first line to `signs.ts`. The first that accepts a line has it. */
const FORMATS: readonly Format[] = [
  faulthandler,
  ocaml,
  python,
  pytest,
  ruby,
  php,
  r,
  failedTest,
  nested,
  exception,
  terminate,
  go,
  rust,
  cmake,
  compiler,
  linker,
  loader,
  assertion,
  device,
  signal,
  backtrace,
  buildTool,
  stack,
  loose,
];

const QUOTE = "quote";

/** Of one format in one log. Nobody reads more, and each costs time and memory. */
export const MAX_SIGHTINGS = 10_000;
/** The end of a log says how it died, so there every format is read whatever came before. */
const LAST_LINES = 1000;

/** Runs the parsers over each process's lines, and returns the sighting that leads each chain, in log order. */
export function scan(lines: readonly Line[], recognise: Recognise): { sightings: Sighting[]; unread: string | null } {
  const claimed = new Uint8Array(lines.length);
  const chains: Sighting[][] = [];
  const counts = new Map<string, number>();
  let open = FORMATS;
  for (const own of byProcess(lines)) {
    const stream: Stream = Object.assign(own, { claimed });
    let lastException: Sighting[] | null = null;
    stream.forEach((line, at) => {
      if (claimed[line.index]) return;
      let found = readAt(stream, at, line, line.index < lines.length - LAST_LINES ? open : FORMATS, recognise);
      if ((!found || found[1].grade === "hint") && line.zone === "output" && isIntroduced(lines, line)) {
        found = [loose.name, { root: line, grade: "quote" }];
      }
      if (!found) return;
      const [format, alone] = found;
      const parsed = format === loose.name && alone.grade !== "quote" ? withStackBelow(alone, stream, at) : alone;
      const kind = format === QUOTE ? loose.name : format;
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      if (counts.get(kind) === MAX_SIGHTINGS) open = open.filter(({ name }) => name !== kind);
      const { chain, root } = weigh(parsed, format, (parsed.link && lastException) || [], recognise);
      claimed[parsed.root.index] = 1;
      // A message that was read past its first line is accounted for down to its root.
      for (const { index } of parsed.message ?? []) if (index <= root.index) claimed[index] = 1;
      for (const { index } of parsed.claimed ?? []) claimed[index] = 1;
      if (parsed.exception) lastException = chain;
      if (chain.length === 1) chains.push(chain);
    });
  }
  const sightings = chains.flatMap((chain) => leadOf(chain) ?? []).sort((a, b) => a.root.index - b.root.index);
  if (open === FORMATS) return { sightings, unread: null };
  const limit = `the limit of ${MAX_SIGHTINGS.toLocaleString("en")} of one kind`;
  return { sightings, unread: `its errors past ${limit} were left out, except at its end` };
}

function readAt(
  stream: Stream,
  at: number,
  line: Line,
  formats: readonly Format[],
  recognise: Recognise,
): [string, Parsed] | null {
  const readsWords = formats.at(-1) === loose;
  if (line.zone === "prose" && readsWords) {
    // A traceback's header often ends the sentence that introduces it.
    const trace = line.text.endsWith("call last):") ? python.read(stream, at, line) : null;
    if (trace) return [python.name, trace];
    const quote = readQuoted(line, recognise(line.text)?.role === "fault");
    return quote && [QUOTE, quote];
  }
  if (line.zone !== "output") return null;
  let hint: [string, Parsed] | null = null;
  for (const format of !isHealthy(line) || GRAVE.test(line.text) ? formats : []) {
    const parsed = format.read(stream, at, line);
    if (parsed?.grade === "hint") hint = [format.name, parsed];
    else if (parsed) return [format.name, parsed];
  }
  // Healthy output is most of a long log, and a fault logged that quietly would only be a warning.
  if (isHealthy(line) || !readsWords) return hint;
  const role = recognise(line.text)?.role;
  if (role !== "fault" && role !== "wrapper") return hint;
  return [loose.name, { root: line, grade: isWarning(line.text, line.level) ? "warning" : "complaint" }];
}

/** Untangles interleaved output. */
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
