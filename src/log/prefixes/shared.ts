import { addProcess, type Draft, dropStart, stripPrefixes } from "../draft.js";
import { type Candidate, candidateAt } from "./candidates.js";
import { lengthLike } from "./similar.js";

// 2026-03-01, 10:00:00.123, 12.5
const TIME = /\d{1,10}(?:[-/:.,T]\d{1,10}){1,8}/g;
/** The search for lines with a prefix stops after this many lines without it. */
const MAX_LINES_WITHOUT_PREFIX = 30;
/**
 * To keep the time linear, a paste may try this many wrong candidates, and one more per `MAX_LINES_WITHOUT_PREFIX`
 * lines.
 */
const INITIAL_TRIES = 6;

/** Takes off the prefixes that a block's lines share. Returns whether there were any. */
export function dropSharedPrefixes(block: readonly Draft[]): boolean {
  let found = false;
  let tries = INITIAL_TRIES;
  block.forEach((line, at) => {
    tries += 1 / MAX_LINES_WITHOUT_PREFIX;
    for (let depth = 0; depth < 3 && tries >= 1 && mayBePrefixed(line); depth++) {
      const candidate = candidateAt(block, at);
      if (candidate === null) return;
      if (!dropAround(block, at, candidate)) {
        tries--;
        return;
      }
      found = true;
    }
  });
  return found;
}

/** Lines at info level are most of a long log and hold no failure, so they are not searched. */
function mayBePrefixed({ zone, level }: Draft): boolean {
  return zone !== "template" && level !== "info";
}

/** Takes a prefix like `sample` off the lines around position `at`, if enough unlike lines have it. */
function dropAround(block: readonly Draft[], at: number, { sample, isSure }: Candidate): boolean {
  const prefixed: { line: Draft; position: number; end: number }[] = [];
  for (const step of [-1, 1]) {
    for (
      let next = step < 0 ? at - 1 : at, last = at;
      Math.abs(next - last) <= MAX_LINES_WITHOUT_PREFIX;
      next += step
    ) {
      const line = block[next];
      if (!line) break;
      const end = lengthLike(sample, line.text);
      if (end === 0) continue;
      prefixed.push({ line, position: next, end });
      last = next;
    }
    if (step < 0) prefixed.reverse();
  }
  const starts = new Set(prefixed.map(({ line, end }) => line.text.slice(end).slice(-40).replace(TIME, "")));
  if (!isSure && (prefixed.length < Math.min(3, block.length) || starts.size < 2)) return false;

  const names = prefixed.map(({ line, end }) => line.text.slice(0, end).replace(TIME, "").trim());
  // A prefix that comes back after other lines names a process. Otherwise it is a counter, or there is only one
  // process.
  const lastSeen = new Map<string | undefined, number>();
  const interleaved = prefixed.some(({ position }, offset) => {
    const before = lastSeen.get(names[offset]);
    lastSeen.set(names[offset], position);
    return before !== undefined && before < position - 1;
  });
  prefixed.forEach(({ line, end }, offset) => {
    dropStart(line, end);
    if (interleaved) addProcess(line, names[offset] ?? "");
    stripPrefixes(line);
  });
  return true;
}
