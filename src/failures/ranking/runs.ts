import type { Line } from "../../log/line.js";
import { loose } from "../formats/loose.js";
import { outranks, type Sighting } from "../sighting.js";
import { goesOn, isLoggedAsError } from "../wording.js";

/** This much healthy output between two errors means that the program went on, or was started again. */
const HEALTHY_LINES = 12;
// "$ make", "(base) user@host:~$ python run.py"
const COMMAND = /^\$ |^[^ ]{0,42} ?[\w.[-]{1,40}@[\w.-]{1,64}[: ]/;

// Failed to import ops with ModuleNotFoundError("x"), "Could not load the optional plugin"
const CAUGHT =
  /^(?:\[[^\]]{1,60}\] )?(?:[Ff]ailed to|[Cc]ould not|[Uu]nable to|[Cc]annot) (?:import |.{0,100}(?:[a-z](?:Error|Exception)\(['"]|optional|plugin))/;

/** Groups errors by the run of the program that printed them. A new paste or command starts a new run. */
export function splitRuns(sightings: readonly Sighting[], lines: readonly Line[]): Sighting[][] {
  markCaught(sightings, lines);
  const runs: Sighting[][] = [];
  let run: Sighting[] = [];
  sightings.forEach((sighting, at) => {
    run.push(sighting);
    const next = sightings[at + 1]?.root;
    const ending = endingAfter(lines, sighting.root, next);
    if (next && !ending) return;
    if (ending === "went-on" && run.every(isPassing)) run.forEach(markSurvived);
    runs.push(run);
    run = [];
  });
  return runs;
}

/** What a program caught and mentioned is not why it died later. */
function markCaught(sightings: readonly Sighting[], lines: readonly Line[]): void {
  const death = sightings.findLastIndex(
    ({ grade, frames }) => grade === "crash" || (grade === "cause" && frames.length > 0),
  );
  for (const sighting of sightings.slice(0, Math.max(0, death))) {
    const { root, format } = sighting;
    const next = lines[root.index + 1];
    const wentOn = format === loose.name && (goesOn(root.text) || (next?.block === root.block && goesOn(next.text)));
    if (wentOn || (isPassing(sighting) && CAUGHT.test(root.text))) markSurvived(sighting);
  }
}

function endingAfter(lines: readonly Line[], from: Line, to: Line | undefined): "went-on" | "started-anew" | null {
  let healthy = 0;
  for (let index = from.index + 1; index <= (to?.index ?? lines.length); index++) {
    const line = lines[index];
    if (line?.block !== from.block || (line.zone === "code" && COMMAND.test(line.text))) return "started-anew";
    if (line.level === "info" && ++healthy >= HEALTHY_LINES) return "went-on";
  }
  return null;
}

/** A loose line that no logger called an error. */
function isPassing({ grade, format, root }: Sighting): boolean {
  return outranks("wrapper", grade) || (format === loose.name && grade !== "wrapper" && !isLoggedAsError(root));
}

function markSurvived(sighting: Sighting): void {
  if (outranks(sighting.grade, "warning")) sighting.grade = "warning";
}
