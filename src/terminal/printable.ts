// Issue text is hostile: a terminal obeys escape sequences in it, and a CI runner obeys commands in it.
import { safeLogLine } from "../log/safe-line.js";

// {"text":"\u009b2J ##[error]"}: a control, an invisible character or a CI command that JSON.stringify leaves as is
const UNSAFE_IN_JSON =
  /[\x7f-\x9f\u00ad\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff]|#(?=[[\x7f-\uffff]|#[[\x7f-\uffff])/g;
// "one  two"
const SPACES = / {2,}/g;

/** Report text as one safe line of at most `width` characters. */
export function printableLine(text: string, width = 1000): string {
  const line = safeLogLine(text).replace(SPACES, " ").trim();
  if (line.length <= width) return line;
  const splitsPair = (line.codePointAt(width - 2) ?? 0) > 0xffff;
  return `${line.slice(0, width - (splitsPair ? 2 : 1))}…`;
}

/** JSON that is safe to print, and parses back to the same value. */
export function printableJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(UNSAFE_IN_JSON, escapeForJson);
}

export function escapeForJson(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
