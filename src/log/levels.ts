import type { Level } from "./line.js";

/** Levels by the first letter of their name. Redis marks them with punctuation, and HIP with digits. */
const LEVELS: Readonly<Record<string, Level>> = {
  T: "debug",
  V: "debug",
  D: "debug",
  I: "info",
  N: "info",
  W: "warning",
  E: "error",
  F: "fatal",
  C: "fatal",
  A: "fatal",
  "*": "info",
  "-": "debug",
  ".": "debug",
  0: "fatal",
  1: "error",
  2: "warning",
  3: "info",
  4: "debug",
};

// "INFO:     Started server process", "NCCL INFO Using network". Such a level reads as part of the message, and stays
// in it.
const INLINE_LEVEL = /^(?:NCCL (?=INFO))?(DEBUG|INFO|WARNING|WARN|ERROR|CRITICAL|FATAL)[: ]/;

// "7f00<tab>ERROR<tab>net<tab>", "[main] WARN  grid.Core - ", "12:00 [warn] ": a level among the fields of any logger
const FIELD_LEVEL =
  /^(?:[^\sa-z]{1,40}\s{1,8}|\S{0,60}[\d\]:]\S{0,60}\s{1,8}){1,5}?(?:(TRACE|DEBUG|INFO|WARNING|WARN|ERROR|FATAL)\s|[[<] ?(debug|info|notice|warn|warning|DEBUG|INFO|WARN|WARNING) ?[\]>])/;

// "INFO", "[warn]": `FIELD_LEVEL` is slow, and is tried only on lines that have one of these
const LEVEL_WORD = /TRACE|DEBUG|INFO|WARN|ERROR|FATAL|[[<] ?(?:debug|info|notice|warn)/;

export function inlineLevel(text: string): Level | null {
  const name = INLINE_LEVEL.exec(text)?.[1];
  return name ? levelNamed(name) : null;
}

/** The level that a line names among its first fields, which stay in its text. */
export function fieldLevel(text: string): Level | null {
  const field = LEVEL_WORD.test(text) ? FIELD_LEVEL.exec(text) : null;
  return field ? levelNamed(field[1] ?? field[2] ?? "") : null;
}

export function levelNamed(name: string): Level | null {
  return LEVELS[name.charAt(0).toUpperCase()] ?? null;
}
