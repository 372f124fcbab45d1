// Masking hides whatever may be a secret. The warning to revoke one is given only for known kinds of credential.
import { namedSecrets, passwordOptions } from "./named.js";
import { keysInPieces, randomRuns } from "./random-runs.js";
import { looksRandom } from "./randomness.js";
import type { Finder, Secret } from "./secret.js";
import { keysKnownByName, looksLive, shapedSecrets } from "./shapes.js";
import { urlSecrets } from "./urls.js";
import { halvesOf, rejoinedLines } from "./wrapped.js";

export const MASK = "***";

/** The finders that go by a prefix, a URL or a name, and so find short secrets too. */
const BY_CONTEXT: readonly Finder[] = [shapedSecrets, urlSecrets, namedSecrets, passwordOptions];
const ALL: readonly Finder[] = [...BY_CONTEXT, randomRuns, keysInPieces];
const OF_KNOWN_KINDS: readonly Finder[] = [shapedSecrets, urlSecrets, keysKnownByName];
/** A shorter end of a line, such as "eth0", would make a random run with any id that starts the next line. */
const MIN_RANDOM_HALF_LENGTH = 8;
/** A long log is masked in batches, so that no second copy of the whole is made. */
const BATCH_LINES = 2000;
/** Each batch is searched with this many lines on both sides, which may hold a secret's name or its other lines. */
const CONTEXT_LINES = 64;

/** Replaces anything that may be a token or a password with `***`. Every line keeps its number. */
export function maskSecrets(text: string): string {
  const hidden = hiddenCharacters(text);
  return hidden ? maskEachLine(text.split("\n"), hidden).join("\n") : text;
}

/** The same for lines that hold no line feed. If none has a secret, it returns the array that it was given. */
export function maskLines(lines: string[]): string[] {
  let masked = lines;
  for (let start = 0; start < lines.length; start += BATCH_LINES) {
    const first = Math.max(start - CONTEXT_LINES, 0);
    const batch = lines.slice(first, start + BATCH_LINES + CONTEXT_LINES);
    const hidden = hiddenCharacters(batch.join("\n"));
    if (!hidden) continue;
    if (masked === lines) masked = [...lines];
    const own = maskEachLine(batch, hidden).slice(start - first, start - first + BATCH_LINES);
    for (const [offset, line] of own.entries()) masked[start + offset] = line;
  }
  return masked;
}

/** The kinds of credential in the text that look real, each once, such as "GitHub token". */
export function findSecrets(text: string): string[] {
  const kinds = new Set<string>();
  const search = (part: string): void => {
    for (const find of OF_KNOWN_KINDS) {
      for (const { start, end, kind } of find(part)) {
        if (kind && !kinds.has(kind) && looksLive(part.slice(start, end))) kinds.add(kind);
      }
    }
  };
  search(text);
  for (const rejoined of rejoinedLines(text)) search(rejoined.text);
  return [...kinds];
}

/** A 1 for each character that belongs to a secret, which also merges secrets that overlap. Null if there is none. */
function hiddenCharacters(text: string): Uint8Array | null {
  let hidden = null as Uint8Array | null;
  const hide = (secrets: Iterable<Secret>): void => {
    for (const { start, end } of secrets) {
      hidden ??= new Uint8Array(text.length);
      hidden.fill(1, start, end);
    }
  };
  for (const find of ALL) hide(find(text));
  for (const rejoined of rejoinedLines(text)) {
    const { lastWord, firstEnd, secondStart } = rejoined;
    if (hidden?.[firstEnd - 1] && hidden[secondStart]) continue;
    const endsRandomly = lastWord.length >= MIN_RANDOM_HALF_LENGTH && looksRandom(lastWord);
    for (const find of endsRandomly ? ALL : BY_CONTEXT) hide(halvesOf(rejoined, find));
  }
  return hidden;
}

function maskEachLine(lines: readonly string[], hidden: Uint8Array): string[] {
  let lineStart = 0;
  let next = hidden.indexOf(1);
  return lines.map((line) => {
    const lineEnd = lineStart + line.length - Number(line.endsWith("\r"));
    const shown: string[] = [];
    let from = lineStart;
    if (next >= 0 && next < lineStart) next = hidden.indexOf(1, lineStart);
    while (next >= 0 && next < lineEnd) {
      shown.push(line.slice(from - lineStart, next - lineStart));
      for (from = next; from < lineEnd && hidden[from] === 1; ) from++;
      next = hidden.indexOf(1, from);
    }
    const rest = line.slice(from - lineStart);
    lineStart += line.length + 1;
    return shown.length === 0 ? line : [...shown, rest].join(MASK);
  });
}
