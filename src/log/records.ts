import { cleanText } from "./clean.js";
import { addProcess, type Draft, partOf } from "./draft.js";
import { type Entry, entriesIn } from "./record-fields.js";

// level=error, msg="no such \"tile\""
const PAIR = /([\w.@-]{1,60})=(?:"((?:[^"\\]|\\.)*)"|([^\s"]*))(?: {1,8}|$)/y;
const RECORD_START = /^(?:\[?\{|[\w.@-]{1,60}=)/;
// {"level", but not Python's {'level'
const JSON_START = /^\[?\{\s{0,8}"/;
// \x1b, which Go writes and JSON lacks
const ESCAPE = /\\(?:u([\da-fA-F]{4})|x([\da-fA-F]{2})|(.))/g;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };
// "  File", "KeyError: x", "sh: 1: x: not found": a record that only wraps one line of another program's output
const RAW_OUTPUT =
  /^(?: {2}|\t|\n?$)|(?:^|: )(?:\w{0,60}Error|error|fatal|ERROR|E): |: \*\*\* |: not found|core dumped|^Segmentation/;

// { "error": { "message": "no such tile" } }
const ERROR_REPLY = /"errors?": ?[{["]/;
const MAX_REPLY_LENGTH = 1000;

/** A longer value is not parsed as a whole. Records inside it that have lines of their own are still read. */
const MAX_RECORD_LENGTH = 1024 * 1024;
const MAX_NESTING = 8;

/** Replaces each JSON or logfmt record of a block by the lines that it stands for. Returns `block` itself if it has none. */
export function openRecords(block: Draft[], room: number): Draft[] {
  return block.some(startsRecord) ? withRecordsOpened(block, room) : block;
}

/** Whether the line is a record, or opens a pretty-printed one. Most lines that start like a record are settings. */
function startsRecord({ text }: Draft): boolean {
  return text === "{" || (RECORD_START.test(text) && entriesIn(parse(text)).length > 0);
}

function withRecordsOpened(block: Draft[], room: number): Draft[] {
  const ends = endsOfObjects(block);
  const opened: Draft[] = [];
  const withoutOwnLevel: { part: Draft; level: Entry["level"] }[] = [];
  const levels = new Set<Entry["level"]>();
  let wrapsRawOutput = false;
  for (let at = 0; at < block.length && opened.length < room; at++) {
    const line = block[at] as Draft;
    if (!RECORD_START.test(line.text)) {
      opened.push(line);
      continue;
    }
    const end = ends.get(at) ?? at;
    const rows = block.slice(at, end + 1);
    const whole = rows.map(({ text }) => text).join(" ");
    const entries = entriesIn(parse(whole));
    // An API's error reads the same whether or not it was pretty-printed.
    const isReply = entries.length === 0 && whole.length <= MAX_REPLY_LENGTH && ERROR_REPLY.test(whole);
    if (entries.length === 0) opened.push(isReply ? { ...line, text: whole } : line);
    if (entries.length > 0 || isReply) at = end;
    let row = 0;
    for (const { text, level, process } of entries) {
      wrapsRawOutput ||= RAW_OUTPUT.test(text) && !text.trimEnd().includes("\n");
      levels.add(level);
      row = rowOf(rows, text, row);
      const record = { ...(rows[row] as Draft), prefixed: true };
      addProcess(record, process);
      for (const piece of cleanText(text).split("\n", room)) {
        if (piece.trim() === "") continue;
        const part = partOf(record, piece);
        opened.push(part);
        wrapsRawOutput ||= part.level !== record.level;
        if (part.level === null && level !== null) withoutOwnLevel.push({ part, level });
      }
    }
  }
  // A collector that wraps another program's output line by line gives all of it one level, so that level is ignored.
  if (!wrapsRawOutput || levels.size > 1) for (const { part, level } of withoutOwnLevel) part.level = level;
  return levels.size > 0 || opened.length < block.length ? opened : block;
}

/** Maps the position of the first line of each pretty-printed object to that of its last. */
function endsOfObjects(block: readonly Draft[]): Map<number, number> {
  const ends = new Map<number, number>();
  const open: { at: number; offset: number }[] = [];
  let offset = 0;
  block.forEach(({ text }, at) => {
    const start = text.startsWith("}") ? open.pop() : undefined;
    const fits = start && open.length < MAX_NESTING && offset - start.offset < MAX_RECORD_LENGTH;
    if (fits && block[start.at]?.text === "{") ends.set(start.at, at);
    if (text.endsWith("{")) open.push({ at, offset });
    offset += text.length;
  });
  return ends;
}

/** The row of a pretty-printed record on which its text starts, at or after `from`. */
function rowOf(rows: readonly Draft[], text: string, from: number): number {
  if (rows.length === 1) return 0;
  const start = JSON.stringify(text.trim().slice(0, 12)).slice(1, -1);
  const offset = rows.slice(from, from + 100).findIndex((row) => row.text.includes(start));
  return from + Math.max(0, offset);
}

function parse(text: string): unknown {
  if (text.length > MAX_RECORD_LENGTH) return null;
  if (!text.startsWith("{") && !text.startsWith("[")) return parseLogfmt(text);
  const json = text.endsWith(",") ? text.slice(0, -1) : text;
  if (!JSON_START.test(json) || !(json.endsWith("}") || json.endsWith("}]"))) return null;
  try {
    return JSON.parse(json.replaceAll("\r", "\\r").replaceAll("\t", " "));
  } catch {
    return null;
  }
}

function parseLogfmt(text: string): Record<string, string> | null {
  const pairs: [string, string][] = [];
  for (PAIR.lastIndex = 0; PAIR.lastIndex < text.length; ) {
    const [, key, quoted, bare = ""] = PAIR.exec(text) ?? [];
    if (key === undefined) return null;
    pairs.push([key, quoted?.replace(ESCAPE, unescaped) ?? bare]);
  }
  // A single pair is an assignment, not a record.
  return pairs.length > 1 ? Object.fromEntries(pairs) : null;
}

function unescaped(_: string, unit?: string, byte?: string, letter = ""): string {
  const code = unit ?? byte;
  return code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPED[letter] ?? letter);
}
