import { cleanText } from "./clean.js";
import { type Draft, partOf, stripPrefixes } from "./draft.js";
import { fieldLevel, inlineLevel } from "./levels.js";
import type { Line, Log } from "./line.js";
import { readMarkup, startMarkup } from "./markup.js";
import { NO_PREFIXES, type Prefixes, readPrefixes } from "./prefixes/read.js";
import { dropSharedPrefixes } from "./prefixes/shared.js";
import { openRecords } from "./records.js";
import { maskLines } from "./secrets/mask.js";
import { resumesAt, shorten } from "./shorten.js";
import { MAX_LINE_LENGTH, unfold } from "./unfold.js";
import { rejoinWraps } from "./wraps.js";
import { assignZones } from "./zones.js";

export const MAX_CHARACTERS = 32 * 1024 * 1024;
export const MAX_LINES = 1_000_000;
const LINE_LIMIT = "the limit of 1,000,000 lines";

/** Turns pasted text into clean lines that keep their original numbers. */
export function readLog(text: string): Log {
  const whole = withLineFeeds(text);
  const kept = shorten(whole, MAX_CHARACTERS, MAX_LINES);
  const clean = cleanText(kept);
  // Secrets are masked first, because a secret's name or its other half may be on a neighbouring line.
  const { masked, hadSecrets } = splitAndMask(clean);
  const lines: Draft[] = [];
  for (const block of blocksOf(masked)) {
    if (lines.length < MAX_LINES) addLines(lines, unwrap(block, MAX_LINES - lines.length));
  }
  assignZones(lines);

  let unread: string | null = null;
  // Unfolding can make more lines than the text had.
  if (lines.length >= MAX_LINES) unread = `the part after line ${lines.at(-1)?.number} is past ${LINE_LIMIT}`;
  else if (text.length > MAX_CHARACTERS)
    unread = `its middle is past the limit of ${MAX_CHARACTERS / 1024 / 1024} Mi characters`;
  else if (kept !== whole) unread = `its middle is past ${LINE_LIMIT}`;
  return {
    lines,
    unread,
    // Text that cleaning or a limit removed was not searched for secrets.
    mayHoldSecrets: hadSecrets || clean.length !== text.length,
  };
}

/** A title is one line of prose, whatever it looks like. */
export function readTitle(title: string): Log {
  const text = cleanText(title.slice(0, MAX_LINE_LENGTH)).replaceAll("\n", " ").replaceAll("\r", " ").trim();
  const line: Line = {
    index: 0,
    number: 1,
    text,
    level: null,
    process: "",
    origin: "",
    zone: "prose",
    written: true,
    prefixed: false,
    indent: 0,
    boxed: false,
    fenced: false,
    quoted: false,
    block: 0,
  };
  return { lines: text ? [line] : [], unread: null, mayHoldSecrets: true };
}

function withLineFeeds(text: string): string {
  return text.includes("\n") ? text : text.replaceAll("\r", "\n");
}

/** The unmasked lines do not outlive this call, so a log with a key on every line is not held twice. */
function splitAndMask(text: string): { masked: string[]; hadSecrets: boolean } {
  const raw = text.replaceAll("\r\n", "\n").split("\n");
  rejoinWraps(raw);
  const masked = maskLines(raw);
  return { masked, hadSecrets: masked !== raw };
}

/** The lines of each paste, without their Markdown and their listed prefixes. */
function* blocksOf(raw: readonly string[]): Generator<Draft[]> {
  const markup = startMarkup(raw);
  const prefixesOf = prefixReader();
  let drafts: Draft[] = [];
  let leftOut = 0;
  for (let at = 0; at < raw.length; at++) {
    const pasted = raw[at] ?? "";
    if (pasted === "") continue;
    const resumed = resumesAt(pasted);
    if (resumed !== null) {
      leftOut = resumed - (at + 2);
      markup.block++;
      continue;
    }
    const { text, template } = readMarkup(markup, pasted.trim(), at);
    if (text === "") continue;
    const { fenced, quoted, block } = markup;
    if (drafts[0] && drafts[0].block !== block) {
      yield drafts;
      drafts = [];
    }
    const line: Draft = {
      index: 0,
      number: at + 1 + leftOut,
      text: text.trim(),
      level: null,
      process: "",
      origin: "",
      zone: template ? "template" : "output",
      written: false,
      prefixed: false,
      indent: Math.max(0, pasted.indexOf(text.trimStart().slice(0, 4))),
      boxed: false,
      fenced,
      quoted,
      block,
    };
    stripPrefixes(line, prefixesOf(line.text));
    drafts.push(line);
  }
  yield drafts;
}

/** Neighbouring lines mostly share their prefixes, which are then read only once. That saves a tenth of a large log's time. */
function prefixReader(): (text: string) => Prefixes {
  let last = NO_PREFIXES;
  let lastText = "";
  return (text) => {
    const repeats = lastText !== "" && text.charCodeAt(lastText.length) === 32 && text.startsWith(lastText);
    const prefixes = readPrefixes(text, repeats ? last : NO_PREFIXES);
    if (prefixes !== last) lastText = text.slice(0, prefixes.length);
    last = prefixes;
    return prefixes;
  };
}

/** Opens records twice: one may stand behind a shared prefix, or inside a collector's record. */
function unwrap(block: Draft[], room: number): Draft[] {
  const opened = openRecords(block, room);
  return dropSharedPrefixes(opened) || opened !== block ? openRecords(opened, room) : opened;
}

function addLines(lines: Draft[], block: readonly Draft[]): void {
  const add = (line: Draft): void => {
    if (line.text === "" || lines.length >= MAX_LINES) return;
    line.index = lines.length;
    line.level = inlineLevel(line.text) ?? line.level ?? fieldLevel(line.text);
    lines.push(line);
  };
  for (const line of block) {
    const parts = lines.length < MAX_LINES ? unfold(line.text) : null;
    if (!parts) add(line);
    else for (const part of parts.slice(0, MAX_LINES - lines.length)) add(partOf(line, part));
  }
}
