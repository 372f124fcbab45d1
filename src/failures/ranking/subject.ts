// Where nothing plainly failed, the reporter's words show which line the report is about.

import type { Line } from "../../log/line.js";
import type { Recognise } from "../failure.js";
import { backtrace } from "../formats/native.js";
import { plainLine } from "../formats/plain-line.js";
import { isKnownFault, outranks, type Sighting } from "../sighting.js";
import { NEAR_LINES } from "./first-cause.js";
import { toSighting } from "./grade.js";

// "the log is flooded with this", "I keep getting this warning:"
const POINTS_AT_WARNING =
  /\b(?:th(?:is|ese)|following) (?:warnings?|messages?|lines?)\b|\bof (?:these|them)\b|flood|spam|over and over|repeatedly|\bwarn(?:s|ings?):$/i;
// "grid: warning: x", "DeprecationWarning: x"
const WARNS = /[Ww]arning: |\bWARN/;
// "it segfaults", "from the core file"
const CRASH = /crash|seg(?:mentation |-)?fault|\bSIG[A-Z]{3,4}\b|\bcore ?(?:dump|file)|\babort|崩溃/i;
// "[Bug] x", "x does not work"
const REPORTS_TROUBLE = /\b(?:bug|error|fail|crash|broken|exception|cannot|can't|unable|not work)/i;
const MAX_SENTENCE_LENGTH = 400;
/** The line that a report is about stands near the top. */
const MAX_LINES = 2000;

/** A backtrace that the reporter calls a crash, or else a warning or doubtful line that their words pick out. */
export function findSubject(
  lines: readonly Line[],
  sightings: readonly Sighting[],
  title: string,
  recognise: Recognise,
): Sighting | null {
  const top = lines.slice(0, MAX_LINES);
  const stack = sightings.find(({ format }) => format === backtrace.name);
  const isCalledCrash = (): boolean =>
    CRASH.test(title) || top.some(({ written, text }) => written && CRASH.test(text));
  if (stack && !sightings.some(({ grade }) => grade === "wrapper") && isCalledCrash()) {
    stack.grade = "crash";
    return stack;
  }
  const byIndex = new Map(sightings.map((sighting) => [sighting.root.index, sighting]));
  const doubtful = top.filter((line) => isDoubtful(line, byIndex.get(line.index)));
  // Many healthy lines have a word such as "missing", so such a hint is compared with the title only if a logger printed it.
  const logged = doubtful.filter((line) => line.prefixed || byIndex.get(line.index)?.grade !== "hint");
  const quote = sightings.find(({ grade, root }) => grade === "quote" && root.zone === "prose");
  const isAllThereIs = REPORTS_TROUBLE.test(title) && !sightings.some(({ grade }) => outranks(grade, "warning"));
  const root =
    mostLike(title, logged) ??
    mostLike(quote?.root.text ?? "", logged) ??
    logged.find((line) => isPointedAt(lines, line)) ??
    doubtful.find((line) => isAllThereIs && isShortPaste(lines, line));
  if (!root) return null;
  // A known fault beside that line is the reason for it.
  const fault = sightings.find((other) => isKnownFault(other) && Math.abs(root.index - other.root.index) <= NEAR_LINES);
  const subject =
    fault ?? byIndex.get(root.index) ?? toSighting({ root, grade: "quote" }, plainLine.name, [], recognise);
  if (subject.known?.role === "harmless") return null;
  subject.grade = "quote";
  return subject;
}

/** Whether a program printed the line, and it is a warning or has a word of trouble. */
function isDoubtful({ text, level, zone, written }: Line, sighting: Sighting | undefined): boolean {
  if (written || sighting?.known?.role === "harmless") return false;
  if (sighting) return sighting.grade === "warning" || sighting.grade === "hint";
  return zone === "output" && (level === "warning" || (level === null && WARNS.test(text)));
}

function isPointedAt(lines: readonly Line[], { index, block }: Line): boolean {
  const before = lines[index - 1];
  return (
    before?.written === true &&
    before.block !== block &&
    POINTS_AT_WARNING.test(before.text.slice(-MAX_SENTENCE_LENGTH))
  );
}

/** Whether the line was pasted with at most one other on either side. */
function isShortPaste(lines: readonly Line[], { index, block, fenced }: Line): boolean {
  return fenced && lines[index - 2]?.block !== block && lines[index + 2]?.block !== block;
}

/** The line that shares most words with `sentence`. Fewer than three could be chance, unless the sentence is very short. */
function mostLike(sentence: string, lines: readonly Line[]): Line | undefined {
  const said = new Set(stemsOf(sentence));
  let most = said.size <= 4 ? 1 : 2;
  let best: Line | undefined;
  for (const line of said.size < 2 ? [] : lines) {
    const shared = new Set(stemsOf(line.text).filter((stem) => said.has(stem))).size;
    if (shared > most) [most, best] = [shared, line];
  }
  return best;
}

// "grid", "sm90", but not a bare number
const WORD = /[a-z][a-z\d]{1,60}/g;
const SMALL_WORDS = new Set(
  "an the to of in on at is are was be for with and or not no when while after from by it as bug issue".split(" "),
);
// expired, expiring, expires
const ENDING = /(?:ing|ed|es|e|s)$/;

function stemsOf(text: string): string[] {
  const words = text.slice(0, MAX_SENTENCE_LENGTH).toLowerCase().match(WORD) ?? [];
  return words.flatMap((word) => (SMALL_WORDS.has(word) ? [] : word.length > 4 ? word.replace(ENDING, "") : word));
}
