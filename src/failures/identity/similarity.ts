// The same failure in two reports, and how to find it among many without comparing every pair.
import { LRUCache } from "lru-cache";
import type { Likeness } from "./likeness.js";
import { COMMON, weightOf } from "./words.js";

/** The words that two messages share must make up this part of the weight of each. */
const MIN_SHARE = 0.5;
/** A word after the gist counts this much when the other message lacks it: releases add advice, and people cut it. */
const AFTER_GIST = 0.25;
/** `createGrouper` forgets the failures that it has not seen for this many keys, which bounds a huge scan's memory. */
const MAX_KEYS = 200_000;
const MAX_GROUPS_PER_KEY = 200;

/** How much of `one` is in `other`, by weight, and whether it has a word that matters which `other` lacks. */
function compare(one: Likeness, other: Likeness): { share: number; saysMore: boolean } {
  let shared = 0;
  let unshared = 0;
  let saysMore = false;
  for (const [index, word] of one.words.entries()) {
    const weight = weightOf(word);
    if (other.words[index] === word || other.words.includes(word)) {
      shared += weight;
    } else {
      unshared += index < one.gistLength ? weight : weight * AFTER_GIST;
      saysMore ||= weight > COMMON;
    }
  }
  return { share: shared / (shared + unshared), saysMore };
}

/**
 * Whether two reports show the same failure. One message may say a little more than the other. If each says something
 * that the other does not, they differ, however long their shared text: see "model_type=whisper" and "model_type=bert".
 */
export function isSameFailure(a: Likeness | null, b: Likeness | null): boolean {
  if (a === null || b === null) return false;
  if ((a.needsOrigin || b.needsOrigin) && a.origin !== b.origin) return false;
  if (a.subject !== null && b.subject !== null && a.subject !== b.subject) return false;
  const first = compare(a, b);
  if (first.share < MIN_SHARE) return false;
  const second = compare(b, a);
  return second.share >= MIN_SHARE && !(first.saysMore && second.saysMore);
}

/**
 * The keys of an index of failures. If `isSameFailure(a, b)`, one of a's `lookUnder` is among b's `fileUnder`, because
 * the two then have the same origin, or the rarest word of the shorter message is also in the longer.
 */
export function indexKeys({ words, origin, needsOrigin }: Likeness): { fileUnder: string[]; lookUnder: string[] } {
  const byOrigin = origin === null ? [] : [`from ${origin}`];
  if (needsOrigin) return { fileUnder: byOrigin, lookUnder: byOrigin };
  const uncommon = words.filter((word) => weightOf(word) > COMMON);
  const rarest = uncommon.reduce((best, word) => (weightOf(word) > weightOf(best) ? word : best));
  return {
    fileUnder: [...byOrigin, `rarest ${rarest}`, ...uncommon.map((word) => `has ${word}`)],
    lookUnder: [...byOrigin, `has ${rarest}`, ...uncommon.map((word) => `rarest ${word}`)],
  };
}

/** Returns a function that numbers failures: one gets the number of an earlier group if it is the same as its first. */
export function createGrouper(): (likeness: Likeness) => number {
  const index = new LRUCache<string, { first: Likeness; group: number }[]>({
    maxSize: MAX_KEYS,
    sizeCalculation: () => 1,
  });
  let groups = 0;
  return (likeness) => {
    const earlier = indexKeys(likeness)
      .lookUnder.flatMap((key) => index.get(key) ?? [])
      .find(({ first }) => isSameFailure(first, likeness));
    if (earlier) return earlier.group;
    // Copied, because a slice of a string keeps the whole log in memory.
    const entry = { first: structuredClone(likeness), group: ++groups };
    for (const key of indexKeys(entry.first).fileUnder) {
      const entries = index.get(key) ?? [];
      if (entries.push(entry) > MAX_GROUPS_PER_KEY) entries.shift();
      index.set(key, entries);
    }
    return entry.group;
  };
}
