// Reporters tell their story in order: one error, how they got past it, and then the one that they are asking about.
import type { Failure } from "../../failures/failure.js";
import type { Line } from "../../log/line.js";
import { plainProse } from "../cues/read.js";
import { says } from "../cues/says.js";

/** How many of the lines that follow a paste may speak of it. */
const REACH = 3;

function speaks(lines: readonly (Line | undefined)[], meaning: "solved-below" | "solved-above"): boolean {
  return says(plainProse(lines.flatMap((line) => (line?.written ? line.text : []))), meaning);
}

function isAlreadySolved({ root }: Failure, lines: readonly Line[], last: Line): boolean {
  let [start, end] = [root.index, root.index];
  while (lines[start]?.written === false) start--;
  while (lines[end]?.written === false) end++;
  return (
    (start < root.index && speaks([lines[start]], "solved-below")) ||
    (root.index < end && end < last.index && speaks(lines.slice(end, end + REACH), "solved-above"))
  );
}

/** Leaves out what the reporter says is past, provided that another cause is pasted. */
export function withoutAlreadySolved(failures: readonly Failure[], lines: readonly Line[]): readonly Failure[] {
  const causes = failures.filter(({ standing }) => standing === "cause");
  if (causes.length < 2 || !lines.some(({ written }) => written)) return failures;
  const last = causes.map(({ root }) => root).reduce((a, b) => (a.index > b.index ? a : b));
  const past = causes.filter((failure) => isAlreadySolved(failure, lines, last));
  return past.length === causes.length ? failures : failures.filter((failure) => !past.includes(failure));
}
