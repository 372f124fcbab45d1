import type { Line } from "../../log/line.js";
import type { Project } from "../diagnosis.js";
import { type Cue, REPORT_CUES } from "./cue.js";
import { markProject, marksOf } from "./marks.js";
import { createMeaningFinder } from "./says.js";

const MAX_SENTENCE_LENGTH = 2000;
const MAX_PROSE_LENGTH = 100_000;
const MARKUP = /[`*]/g;

/** Lower-case text without emphasis, cut to a length that keeps the patterns quick. */
export function plainProse(prose: readonly string[]): string {
  const text = prose.map((sentence) => sentence.slice(0, MAX_SENTENCE_LENGTH)).join("\n");
  return text.slice(0, MAX_PROSE_LENGTH).toLowerCase().replace(MARKUP, "").replaceAll("’", "'");
}

/** The reporter's words with the marks for what they pasted. The title is the first of `prose`. */
export function markedProse(prose: readonly string[], lines: readonly Line[], project: Project): string {
  const marks = marksOf(lines, prose, project).join("\n").slice(0, MAX_PROSE_LENGTH);
  return `TITLE ${markProject(project, plainProse(prose))}\n${marks}`;
}

/** The cues in a text that `markedProse` made. */
export const readCues: (markedText: string) => Cue[] = createMeaningFinder(REPORT_CUES);
