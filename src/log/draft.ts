import type { Line } from "./line.js";
import { type Prefixes, readPrefixes } from "./prefixes/read.js";

/** A line that is still being read, and so may be changed. */
export type Draft = { -readonly [Field in keyof Line]: Line[Field] };

// "│ Error: no such tile   │", "| text |", but not "│ ❱ 12 │ raise", whose border marks it as quoted source
const BOXED = /^[│┃║](?! {1,8}(?:❱ {1,6})?\d{1,6}(?: |$))|^\| (?!.{0,2000} \| ).{1,2000} \|$/;
const BORDERS = "│┃║|";

/**
 * Takes the known prefixes and a box's borders off a line, and records the level, origin and process that they give.
 */
export function stripPrefixes(line: Draft, prefixes: Prefixes = readPrefixes(line.text)): void {
  dropPrefixes(line, prefixes);
  if (!BOXED.test(line.text)) return;
  if (line.text.length > 1 && BORDERS.includes(line.text.slice(-1))) line.text = line.text.slice(0, -1);
  dropStart(line, 1);
  line.boxed = true;
  dropPrefixes(line, readPrefixes(line.text));
}

function dropPrefixes(line: Draft, { length, level, origin, process }: Prefixes): void {
  if (length === 0) return;
  dropStart(line, length);
  line.level = level ?? line.level;
  line.origin = origin || line.origin;
  addProcess(line, process);
}

/** Takes a prefix of `length` characters off a line. White space after the prefix, but for one space, is indentation. */
export function dropStart(line: Draft, length: number): void {
  const rest = line.text.slice(length);
  const text = rest.trimStart();
  line.indent = Math.max(0, rest.length - text.length - 1);
  line.text = text.trimEnd();
  line.prefixed = true;
}

export function addProcess(line: Draft, name: string): void {
  if (name !== "") line.process = line.process === "" ? name : `${line.process} ${name}`;
}

/** A new line for `text`, which was part of the pasted `line`. */
export function partOf(line: Draft, text: string): Draft {
  const part = { ...line, text: text.trim(), indent: text.length - text.trimStart().length };
  stripPrefixes(part);
  return part;
}
