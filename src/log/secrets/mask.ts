import { alarmingValues, namedSecrets } from "./named.js";
import type { Secret } from "./secret.js";
import { shapedSecrets } from "./shapes.js";
import { urlSecrets } from "./urls.js";
import { looksLive } from "./values.js";
import { wrappedSecrets } from "./wrapped.js";

const MASK = "***";
// One line's share of a secret
const LINE_PART = /[^\r\n]+/g;

/** Replaces tokens and passwords with `***`. It errs towards masking. Lines keep their numbers. */
export function maskSecrets(text: string): string {
  const spans = locate(text, namedSecrets)
    .flat()
    .sort((a, b) => a.start - b.start || b.end - a.end);
  let masked = "";
  let done = 0;
  for (const { start, end } of spans) {
    if (end <= done) continue;
    const hidden = text.slice(Math.max(start, done), end).replace(LINE_PART, MASK);
    masked += start < done ? hidden.replace(MASK, "") : text.slice(done, start) + hidden;
    done = end;
  }
  return done === 0 ? text : masked + text.slice(done);
}

/** The same for a text that is already in lines. */
export function maskLines(lines: string[]): string[] {
  const text = lines.join("\n");
  const masked = maskSecrets(text);
  return masked === text ? lines : masked.split("\n");
}

/** The kinds of live-looking secrets in the text, each once. It errs towards silence. */
export function findSecrets(text: string): string[] {
  const kinds = new Set<string>();
  const named = new Set<number>();
  for (const parts of locate(text, alarmingValues)) {
    const [first] = parts;
    if (!first?.kind || named.has(first.start)) continue;
    if (!looksLive(parts.map(({ start, end }) => text.slice(start, end)).join(""))) continue;
    kinds.add(first.kind);
    named.add(first.start);
  }
  return [...kinds];
}

/** Each secret, in a part for each line that it was wrapped over. */
function locate(text: string, byName: (text: string) => Secret[]): Secret[][] {
  // Shapes come first, as they say what a token is better than the words before it do.
  const find = (some: string): Secret[] => [...shapedSecrets(some), ...urlSecrets(some), ...byName(some)];
  return [...wrappedSecrets(text, find), ...find(text).map((secret) => [secret])];
}
