import type { Line } from "../../log/line.js";
import { plainLine } from "../formats/plain-line.js";
import { outranks, type Sighting } from "../sighting.js";
import { doesWithout, goesOn, isLoggedAsError } from "../wording.js";

/** This much healthy output between two errors means that the program went on, or was started again. */
const MIN_HEALTHY_LINES = 12;
/** How many later errors are checked to see whether the program went on. */
const MAX_LOOK_AHEAD = 20;
// "$ make", "(base) user@host:~$ python run.py"
const COMMAND = /^\$ |^[^ ]{0,42} ?[\w.[-]{1,40}@[\w.-]{1,64}[: ]/;
// "[100%] Built target rocket", "Successfully installed rocket-1.0"
const SUCCEEDED =
  /^(?:\[100%\] Built target |Successfully (?:installed|built) |BUILD SUCCESS|Application startup complete)/;

// Failed to import ops with ModuleNotFoundError("x"), "Could not load the optional plugin"
const CAUGHT =
  /^(?:\[[^\]]{1,60}\] )?(?:[Ff]ailed to|[Cc]ould not|[Uu]nable to|[Cc]annot) (?:import |.{0,100}(?:[a-z](?:Error|Exception)\(['"]|optional|plugin))/;

/** Groups errors by the run of the program that printed them. A new paste or command starts a new run. */
export function splitRuns(sightings: readonly Sighting[], lines: readonly Line[]): Sighting[][] {
  markCaught(sightings, lines);
  markDoneWithout(sightings, lines);
  const runs: Sighting[][] = [];
  let run: Sighting[] = [];
  sightings.forEach((sighting, at) => {
    run.push(sighting);
    const next = sightings[at + 1];
    const ending = endingAfter(lines, sighting.root, next);
    if (next && !ending) return;
    if (ending === "went-on" && run.every(mayBeSurvived)) run.forEach(markSurvived);
    runs.push(run);
    run = [];
  });
  return runs;
}

/** Demotes to warnings the errors that the program says it caught or worked around, if it died later. */
function markCaught(sightings: readonly Sighting[], lines: readonly Line[]): void {
  const death = sightings.findLastIndex(
    ({ grade, frames }) => grade === "crash" || (grade === "cause" && frames.length > 0),
  );
  for (const sighting of sightings.slice(0, Math.max(0, death))) {
    const { root, format, frames } = sighting;
    const next = lines[root.index + 1];
    const wentOn =
      (frames.length === 0 && goesOn(root.text)) ||
      (format === plainLine.name && next?.block === root.block && goesOn(next.text));
    if (wentOn || (mayBeSurvived(sighting) && CAUGHT.test(root.text))) markSurvived(sighting);
  }
}

/** An error that says what is now unavailable was survived if more output follows it. */
function markDoneWithout(sightings: readonly Sighting[], lines: readonly Line[]): void {
  sightings.forEach((sighting, at) => {
    const { root, first, frames, grade } = sighting;
    if (!outranks(grade, "warning")) return;
    const isOutput = (line: Line | undefined): line is Line => line?.block === root.block && line.zone === "output";
    // A traceback has no room for the notice, which then stands directly above or below it.
    const notice = [
      lines[root.index],
      lines[root.index + 1],
      frames.length > 0 ? lines[first.index - 1] : undefined,
    ].find((line) => isOutput(line) && doesWithout(line.text));
    if (!notice) return;
    const later = sightings
      .slice(at + 1, at + 1 + MAX_LOOK_AHEAD)
      .filter((other) => other.first.index > notice.index && outranks(other.grade, "wrapper"));
    const diedLater = later.some(({ grade }) => outranks(grade, "complaint"));
    const ranOn =
      later.length === 0 && frames.length === 0 && notice.index === root.index && isOutput(lines[root.index + 1]);
    if (diedLater || ranOn) markSurvived(sighting);
  });
}

/** What ends the run between two errors, if anything does: healthy output, a success, or a new paste or command. */
function endingAfter(lines: readonly Line[], from: Line, to: Sighting | undefined): "went-on" | "started-anew" | null {
  // A parallel build reports a success even after an error, and then only says that it failed.
  const failsAnew = to !== undefined && outranks(to.grade, "wrapper");
  let healthy = 0;
  for (let index = from.index + 1; index <= (to?.root.index ?? lines.length); index++) {
    const line = lines[index];
    if (line?.block !== from.block || (line.zone === "code" && COMMAND.test(line.text))) return "started-anew";
    if (line.level === "info" && ++healthy >= MIN_HEALTHY_LINES) return "went-on";
    if (failsAnew && SUCCEEDED.test(line.text)) return "went-on";
  }
  return null;
}

/**
 * Whether the program may have got past it: it ranks below a wrapper, or is a plain line that was not logged as an
 * error.
 */
function mayBeSurvived({ grade, format, root }: Sighting): boolean {
  return outranks("wrapper", grade) || (format === plainLine.name && grade !== "wrapper" && !isLoggedAsError(root));
}

function markSurvived(sighting: Sighting): void {
  if (outranks(sighting.grade, "warning")) sighting.grade = "warning";
}
