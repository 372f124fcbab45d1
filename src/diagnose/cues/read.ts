import type { Line } from "../../log/line.js";
import type { Project } from "../diagnosis.js";
import type { Cue } from "./cue.js";
import { createCueFinder } from "./finder.js";
import { markProject, marksOf } from "./marks.js";
import { CUES } from "./table.js";

const LONGEST_SENTENCE = 2000;
const LONGEST_PROSE = 100_000;
const MARKUP = /[`*]/g;

const findCues = createCueFinder(CUES);

/** Lower-case text without emphasis, cut to a length that keeps the patterns quick. */
export function plainProse(prose: readonly string[]): string {
  const text = prose.map((sentence) => sentence.slice(0, LONGEST_SENTENCE)).join("\n");
  return text.slice(0, LONGEST_PROSE).toLowerCase().replace(MARKUP, "").replaceAll("’", "'");
}

/** The cues in the reporter's own words, and in what they pasted. The title is the first of `prose`. */
export function readCues(prose: readonly string[], lines: readonly Line[], project: Project): Cue[] {
  const marks = marksOf(lines, prose, project).join("\n").slice(0, LONGEST_PROSE);
  const text = `TITLE ${markProject(project, plainProse(prose))}\n${marks}`;
  return findCues(text);
}
