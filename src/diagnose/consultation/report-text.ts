// The reporter's text as a model sees it: whole where that fits, and otherwise an extract. Secrets are masked.

import type { Failure } from "../../failures/failure.js";
import { cleanText } from "../../log/clean.js";
import type { Line } from "../../log/line.js";
import { maskLines } from "../../log/secrets/mask.js";
import type { PostedText } from "../report/posts.js";
import { withoutHtmlComments } from "../report/sections.js";

/** No longer text could fit after folding, except a flood of one line, which the extract shows as well. */
const MAX_FOLDED_LENGTH = 500_000;
/** Two copies of a line are shown, as the second may differ in a number that matters, such as a version. */
const COPIES_SHOWN = 2;
/** A shorter run of repeats is more likely code or a table than a log's chatter. */
const MIN_FOLDED_RUN = 3;
const MAX_LINE_LENGTH = { output: 400, other: 1500 };
const GAP = "[…]";

const LINE_END = /[\n\r\u2028\u2029]/;
const DIGITS = /\d+/g;
// The padding of a table or of a progress bar
const PADDING = /(?<=\S)(?: {4,200}|[-=─━█#]{12,400})/g;

/** Marks a line as the reporter's, so that none can pass for a part of the digest around it. */
export function quoted(line: string): string {
  return `> ${line}`;
}

/** Bytes of UTF-8 track tokens better than characters do. */
function sizeOf(line: string): number {
  return Buffer.byteLength(line) + 1;
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).toWellFormed()}…`;
}

/** The lines of `texts`, in at most about `bytes`. The extract keeps the lines around `failures`. */
export function reportText(texts: readonly PostedText[], failures: readonly Failure[], bytes: number): string[] {
  const length = texts.reduce((sum, { text }) => sum + text.length, 0);
  const whole = length <= MAX_FOLDED_LENGTH ? texts.flatMap((text) => [heading(text), ...wholeText(text)]) : null;
  return whole && whole.reduce((sum, line) => sum + sizeOf(line), 0) <= bytes ? whole : extract(texts, failures, bytes);
}

function heading({ source }: PostedText): string {
  return source === "body" ? "[the report]" : `[${JSON.stringify(clip(source, 80))}]`;
}

/** An HTML comment is left out, because maintainers cannot see it. It holds a template's hints, or an attempt to steer. */
function wholeText({ text }: PostedText): string[] {
  const lines = maskLines(cleanText(withoutHtmlComments(text)).split(LINE_END))
    .map((line) => line.trimEnd().replace(PADDING, (run) => run.slice(0, 3)))
    .filter((line) => line !== "");
  const isRepeat = repeatFinder();
  const shown: string[] = [];
  let repeats: string[] = [];
  const flush = (): void => {
    shown.push(...(repeats.length < MIN_FOLDED_RUN ? repeats.map(quoted) : [`[${repeats.length} repeated lines]`]));
    repeats = [];
  };
  for (const line of lines) {
    if (isRepeat(line)) {
      repeats.push(line);
    } else {
      flush();
      shown.push(quoted(line));
    }
  }
  flush();
  return shown;
}

/** Tells whether a line, apart from its numbers, has been seen often enough already. */
function repeatFinder(): (line: string) => boolean {
  const counts = new Map<string, number>();
  return (line) => {
    const shape = line.replace(DIGITS, "0");
    const count = (counts.get(shape) ?? 0) + 1;
    counts.set(shape, count);
    return count > COPIES_SHOWN;
  };
}

/** Fills the budget with the lines that matter most, and shows them in their own order. */
function extract(texts: readonly PostedText[], failures: readonly Failure[], bytes: number): string[] {
  const lines = texts.flatMap((text) => text.lines);
  const masked = maskLines(lines.map(({ text }) => text));
  const shown = new Map<number, string>();
  const isRepeat = repeatFinder();
  const seen = new Set<number>();
  let left = bytes;

  const take = (positions: readonly number[], share: number): void => {
    let room = Math.min(left, share * bytes);
    for (const at of positions) {
      const line = lines[at];
      if (room <= 0) break;
      if (!line || seen.has(at)) continue;
      seen.add(at);
      if (line.zone === "output" && isRepeat(line.text)) continue;
      const text = quoted(printed(line, masked[at] ?? ""));
      // A line may need a gap's mark before it.
      const size = sizeOf(text) + (shown.has(at - 1) || shown.has(at + 1) ? 0 : sizeOf(GAP));
      if (size > left) continue;
      shown.set(at, text);
      room -= size;
      left -= size;
    }
  };
  const where = (test: (line: Line) => boolean): number[] => lines.flatMap((line, at) => (test(line) ? [at] : []));
  const around = ({ root }: Failure, before: number, after: number): number[] => {
    const at = lines.findIndex(
      ({ index, number, block }) => index === root.index && number === root.number && block === root.block,
    );
    const offsets = Array.from({ length: before + after + 1 }, (_, step) => step - before);
    return at < 0 ? [] : offsets.sort((a, b) => Math.abs(a) - Math.abs(b)).map((offset) => at + offset);
  };

  take(
    failures.flatMap((failure) => around(failure, 2, 3)),
    0.15,
  );
  take(fromBothEnds(where(({ zone }) => zone === "prose")), 0.25);
  take(
    where(({ zone }) => zone === "code"),
    0.25,
  );
  take(
    failures.slice(0, 1).flatMap((failure) => around(failure, 60, 15)),
    0.3,
  );
  take(
    where(({ zone }) => zone === "environment"),
    0.1,
  );
  take(
    failures.slice(1).flatMap((failure) => around(failure, 12, 4)),
    0.1,
  );
  take(
    where(({ level }) => level === "warning" || level === "error" || level === "fatal"),
    0.1,
  );
  take(fromBothEnds(where(({ zone }) => zone !== "template")), 1);

  let start = 0;
  return texts.flatMap((text) => {
    const positions = text.lines.map((_, offset) => start + offset);
    start += text.lines.length;
    return [heading(text), ...positions.flatMap((at) => shown.get(at) ?? (shown.has(at + 1) ? GAP : []))];
  });
}

/** A cleaned line, with the parts of its prefix that say something. */
function printed({ zone, level, process }: Line, text: string): string {
  const prefix = [process && `[${clip(process, 40)}]`, level?.toUpperCase()].filter(Boolean);
  return [...prefix, clip(text, MAX_LINE_LENGTH[zone === "output" ? "output" : "other"])].join(" ");
}

/** People say what they did first and what they suspect last, and a log's two ends say most too. */
function fromBothEnds(positions: readonly number[]): number[] {
  return positions.map((_, step) => positions.at(step % 2 === 0 ? step / 2 : -(step + 1) / 2) ?? 0);
}
