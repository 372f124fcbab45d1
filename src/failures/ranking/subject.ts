import type { Line } from "../../log/line.js";
import type { Recognise } from "../failure.js";
import { loose } from "../formats/loose.js";
import { backtrace } from "../formats/native.js";
import { isKnownFault, type Sighting } from "../sighting.js";
import { BESIDE } from "./first-cause.js";
import { weigh } from "./weigh.js";

// Words and names, without bare numbers
const WORD = /[a-z][a-z\d]{1,60}/g;
const SMALL_WORDS = new Set(
  "an the to of in on at is are was be for with and or not no when while after from by it as bug issue".split(" "),
);
// expired, expiring, expires
const ENDING = /(?:ing|ed|es|e|s)$/;
// "the log is flooded with this", "I keep getting this warning:"
const POINTS_AT_WARNING =
  /\b(?:th(?:is|ese)|following) (?:warnings?|messages?|lines?)\b|\bof (?:these|them)\b|flood|spam|over and over|repeatedly|\bwarn(?:s|ings?):$/i;
// "grid: warning: x", "DeprecationWarning: x"
const WARNS = /[Ww]arning: |\bWARN/;
// "it segfaults", "from the core file"
const CRASH = /crash|seg(?:mentation |-)?fault|\bSIG[A-Z]{3,4}\b|\bcore ?(?:dump|file)|\babort|崩溃/i;
const LONGEST = 400;
/** The line that a report is about stands near the top. */
const MAX_LINES = 2000;

/**
 * Where nothing plainly failed, what the report is about: a backtrace that it calls a crash, the warning or doubtful
 * line that shares most words with the title or a quoted error, or else the one that the sentence before its paste points at.
 */
export function findSubject(
  lines: readonly Line[],
  sightings: readonly Sighting[],
  title: string,
  recognise: Recognise,
): Sighting | null {
  const stack = sightings.find(({ format }) => format === backtrace.name);
  if (
    stack &&
    !sightings.some(({ grade }) => grade === "wrapper") &&
    (CRASH.test(title) || lines.slice(0, MAX_LINES).some(({ written, text }) => written && CRASH.test(text)))
  ) {
    stack.grade = "crash";
    return stack;
  }
  const seen = new Map(sightings.map((sighting) => [sighting.root.index, sighting]));
  const isDoubtful = ({ index, text, level, zone, prefixed }: Line): boolean => {
    const sighting = seen.get(index);
    if (sighting?.known?.role === "harmless") return false;
    if (sighting) return sighting.grade === "warning" || (sighting.grade === "hint" && prefixed);
    return zone === "output" && (level === "warning" || (level === null && WARNS.test(text)));
  };
  const candidates = lines.slice(0, MAX_LINES).filter((line) => !line.written && isDoubtful(line));
  const quote = sightings.find(({ grade, root }) => grade === "quote" && root.zone === "prose");
  const named = mostLike(title, candidates) ?? mostLike(quote?.root.text ?? "", candidates);
  const root = named ?? candidates.find((line) => isPointedAt(lines, line));
  if (!root) return null;
  // A known fault beside it says why.
  const above = sightings.find((other) => isKnownFault(other) && Math.abs(root.index - other.root.index) <= BESIDE);
  const subject = above ?? seen.get(root.index) ?? weigh({ root, grade: "quote" }, loose.name, [], recognise);
  if (subject.known?.role === "harmless") return null;
  subject.grade = "quote";
  return subject;
}

function isPointedAt(lines: readonly Line[], { index, block }: Line): boolean {
  const before = lines[index - 1];
  return before?.written === true && before.block !== block && POINTS_AT_WARNING.test(before.text.slice(-LONGEST));
}

function stemsOf(text: string): string[] {
  const words = text.slice(0, LONGEST).toLowerCase().match(WORD) ?? [];
  return words.flatMap((word) => (SMALL_WORDS.has(word) ? [] : word.length > 4 ? word.replace(ENDING, "") : word));
}

/** Fewer than three shared words could be chance, unless they are half of the title. */
function mostLike(title: string, lines: readonly Line[]): Line | undefined {
  const said = new Set(stemsOf(title));
  let most = said.size <= 4 ? 1 : 2;
  let best: Line | undefined;
  for (const line of said.size < 2 ? [] : lines) {
    const shared = new Set(stemsOf(line.text).filter((stem) => said.has(stem))).size;
    if (shared > most) [most, best] = [shared, line];
  }
  return best;
}
