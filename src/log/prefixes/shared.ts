import { addProcess, type Draft, dropStart, peel } from "../draft.js";
import { type Candidate, candidateAt } from "./candidates.js";
import { lengthLike } from "./similar.js";

// 2026-03-01, 10:00:00.123, 12.5
const TIME = /\d{1,10}(?:[-/:.,T]\d{1,10}){1,8}/g;
/** A prefix is followed this many lines past the last that has it. */
const REACH = 30;
/** A block may try this many candidates in vain, and one more for each `REACH` lines. */
const SPARE_TRIES = 6;

/** Takes off the prefixes that a block's lines share. Returns whether there were any. */
export function dropSharedPrefixes(block: readonly Draft[]): boolean {
  let found = false;
  let tries = SPARE_TRIES;
  block.forEach((line, at) => {
    tries += 1 / REACH;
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

/** What a logger calls healthy is most of a long log, and is not worth the search. */
function mayBePrefixed({ zone, level }: Draft): boolean {
  return zone !== "template" && level !== "info";
}

/** Takes a prefix like `sample` off the lines around position `at`, if enough unlike lines have it. */
function dropAround(block: readonly Draft[], at: number, { sample, isSure }: Candidate): boolean {
  const sharers: { line: Draft; position: number; end: number }[] = [];
  for (const step of [-1, 1]) {
    for (let next = step < 0 ? at - 1 : at, last = at; Math.abs(next - last) <= REACH; next += step) {
      const line = block[next];
      if (!line) break;
      const end = lengthLike(sample, line.text);
      if (end === 0) continue;
      sharers.push({ line, position: next, end });
      last = next;
    }
    if (step < 0) sharers.reverse();
  }
  const starts = new Set(sharers.map(({ line, end }) => line.text.slice(end).slice(-40).replace(TIME, "")));
  if (!isSure && (sharers.length < Math.min(3, block.length) || starts.size < 2)) return false;

  const names = sharers.map(({ line, end }) => line.text.slice(0, end).replace(TIME, "").trim());
  // A name that comes back after other lines is a process's. One that never does is a counter, or the only one there is.
  const lastSeen = new Map<string | undefined, number>();
  const interleaved = sharers.some(({ position }, offset) => {
    const before = lastSeen.get(names[offset]);
    lastSeen.set(names[offset], position);
    return before !== undefined && before < position - 1;
  });
  sharers.forEach(({ line, end }, offset) => {
    dropStart(line, end);
    if (interleaved) addProcess(line, names[offset] ?? "");
    peel(line);
  });
  return true;
}
