// Secrets that a terminal, an editor or a mail program broke over two lines.
import { looksRandom } from "./randomness.js";
import { type Finder, matchAt, type Secret } from "./secret.js";

// A line break inside "Zq8v Lm2R", with the margins of a box or a quote. The group is the start of the second line.
const BREAK =
  /\n[ \t>│|]{0,60}(?=([\w+/!#@.%-]{0,24}?(?:[A-Za-z]\d{1,9}[A-Za-z@]|\d[A-Za-z]{1,3}[\d@]|[a-z][A-Z]{2}|[A-Z]{2}[a-z]|[a-z][A-Z][a-z]{0,2}[A-Z@])[\w+/-]{0,24}))/g;
// The "Zq8v" and the " │", " \" or "\r" at the end of the first line
const LINE_END = /(?<=([\w+/!#@.%-]{1,24})([ \t\r│|\\]{0,8}))/y;
/** How much of each line is searched: enough for a name or a URL's start before the break, and a host after it. */
const CONTEXT_LENGTH = 100;

/** The text on both sides of a line break, without the break and its margins. */
export interface Rejoined {
  readonly text: string;
  /** Where the break was in `text`. */
  readonly joint: number;
  /** Where the first line ends, and the second starts, in the whole text. */
  readonly firstEnd: number;
  readonly secondStart: number;
  /** The last characters of the first line. */
  readonly lastWord: string;
}

/** Rejoins the text at each line break that may lie inside a secret, because the next line starts like a key. */
export function* rejoinedLines(text: string): Generator<Rejoined> {
  for (const { index, 0: lineBreak, 1: nextWord = "" } of text.matchAll(BREAK)) {
    const [, lastWord, margin = ""] = (looksRandom(nextWord) && matchAt(LINE_END, text, index)) || [];
    // Lines that start alike start with a host or an id, and not with the rest of a key.
    if (!lastWord || text.startsWith(nextWord.slice(0, 6), text.lastIndexOf("\n", index - 1) + 1)) continue;
    const firstEnd = index - margin.length;
    const secondStart = index + lineBreak.length;
    const first = text.slice(Math.max(firstEnd - CONTEXT_LENGTH, 0), firstEnd);
    const second = text.slice(secondStart, secondStart + CONTEXT_LENGTH);
    yield { text: first + second, joint: first.length, firstEnd, secondStart, lastWord };
  }
}

/** The secrets that cross the line break, each as two halves, so that the margins between them stay. */
export function* halvesOf({ text, joint, firstEnd, secondStart }: Rejoined, find: Finder): Generator<Secret> {
  for (const { start, end } of find(text)) {
    if (start >= joint || end <= joint) continue;
    yield { start: firstEnd - (joint - start), end: firstEnd };
    yield { start: secondStart, end: secondStart + (end - joint) };
  }
}
