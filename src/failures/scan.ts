import type { Line } from "../log/line.js";
import { createSieve } from "../search/sieve.js";
import type { Recognise } from "./failure.js";
import { buildTool, cmake, compiler, linker } from "./formats/build.js";
import { exception } from "./formats/exception.js";
import { go } from "./formats/go.js";
import { isIntroduced, isLoggedAsError, isWarning, loose } from "./formats/loose.js";
import { assertion, device, loader, signal, terminate } from "./formats/native.js";
import { pytest } from "./formats/pytest.js";
import { faulthandler, python } from "./formats/python.js";
import { readQuoted } from "./formats/quoted.js";
import { rust } from "./formats/rust.js";
import type { Format, Sighting } from "./sighting.js";

/** To read a new format, add its parser here. The first that accepts a line has it. */
export const FORMATS: readonly Format[] = [
  faulthandler,
  python,
  pytest,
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
  buildTool,
  loose,
];

const formatsByWords = createSieve(FORMATS);

/** Of what is logged as healthy, only a trace, an error or a crash glued to it is worth reading. */
const GRAVE = /rror|ERROR|xception|Traceback|, line |ation fault|core dumped|NCCL WARN/;

export interface Scanned extends Sighting {
  readonly format: string;
  /** The sighting that `link` refers to. */
  readonly linked: Scanned | null;
}

/** Runs the parsers over each process's lines, and returns what they saw in log order. */
export function scan(lines: readonly Line[], recognise: Recognise): Scanned[] {
  const claimed = new Uint8Array(lines.length);
  const sightings: Scanned[] = [];
  for (const stream of byProcess(lines)) {
    let previous: Scanned | null = null;
    stream.forEach((line, at) => {
      if (claimed[line.index]) return;
      let found = readAt(stream, at, line, recognise);
      if ((!found || found[1].evidence === "hint") && line.zone === "output" && isIntroduced(lines, line)) {
        found = [loose.name, { root: line, evidence: "quote" }];
      }
      if (!found) return;
      const [format, sighting] = found;
      const scanned = complete(sighting, format, sighting.link ? previous : null);
      claimed[sighting.root.index] = 1;
      for (const { index } of sighting.claimed ?? []) claimed[index] = 1;
      if (sighting.exception) previous = scanned;
      sightings.push(scanned);
    });
  }
  return sightings.sort((a, b) => a.root.index - b.root.index);
}

/** Spelled out, so that every sighting has the same shape whatever its parser left out, which keeps later stages quick. */
function complete(sighting: Sighting, format: string, linked: Scanned | null): Scanned {
  const { root, evidence, exception, frames, whole, first, message, link } = sighting;
  return { root, evidence, exception, frames, whole, first, message, link, format, linked };
}

function readAt(stream: readonly Line[], at: number, line: Line, recognise: Recognise): [string, Sighting] | null {
  if (line.zone === "prose") {
    // A traceback's header often ends the sentence that introduces it.
    const trace = line.text.endsWith("call last):") ? python.read(stream, at, line) : null;
    if (trace) return [python.name, trace];
    const quote = readQuoted(line, recognise(line.text)?.role === "fault");
    return quote && ["quote", quote];
  }
  if (line.zone !== "output") return null;
  const isHealthy = line.level === "info" || line.level === "debug";
  let hint: [string, Sighting] | null = null;
  for (const format of formatsFor(line, isHealthy)) {
    const sighting = format.read(stream, at, line);
    if (sighting?.evidence === "hint") hint = [format.name, sighting];
    else if (sighting) return [format.name, sighting];
  }
  // Healthy output is most of a long log, and a fault logged that quietly would only be a warning.
  if (isHealthy) return hint;
  const role = recognise(line.text)?.role;
  if (role !== "fault" && role !== "wrapper") return hint;
  return [loose.name, { root: line, evidence: isWarning(line.text, line.level) ? "warning" : "complaint" }];
}

function formatsFor(line: Line, isHealthy: boolean): readonly Format[] {
  // An error's level is reason enough to try every format.
  if (isLoggedAsError(line)) return FORMATS;
  return isHealthy && !GRAVE.test(line.text) ? [] : formatsByWords(line.text);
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
