// A small parser for RE2 patterns. re2js cannot serve: its syntax tree is private, and it gives a pattern's size only
// after compiling it. This parser accepts any text, even JavaScript's look-arounds; re2js decides what is valid.

/** An RE2 pattern, in just enough detail to find its literals and its size. */
export type Syntax =
  /** One of a few known texts; in lower case if the pattern `ignoresCase`. */
  | { readonly type: "texts"; readonly texts: readonly string[] }
  /** Some other character, or an anchor. */
  | { readonly type: "other"; readonly size: number }
  | { readonly type: "sequence"; readonly parts: readonly Syntax[] }
  | { readonly type: "choice"; readonly parts: readonly Syntax[] }
  | { readonly type: "repeat"; readonly part: Syntax; readonly least: number; readonly most: number };

interface Cursor {
  readonly pattern: string;
  readonly ignoresCase: boolean;
  at: number;
}

const OTHER: Syntax = { type: "other", size: 1 };
/** The size of a class such as \p{Han}. Its thousands of characters take as long to compile as a whole pattern. */
const WIDE_SIZE = 150;

// (?P<name>   (?i:   (?i)   (
const GROUP_START = /\((?:\?P?<\w{1,1000}>|\?[imsU-]{0,1000}[:)])?/y;
// (?=   (?<!
const LOOK_AROUND = /\(\?<?[=!]/y;
// (?i)   (?si:
const CASE_FLAG = /\(\?[msU]{0,1000}i/;
// {2,8}?
const REPEAT = /(?:([*+?])|\{(0|[1-9]\d{0,8})(?:,(0|[1-9]\d{0,8}|))?\})\??/y;
// \x{41}   \p{Greek}   \x41   \u0041   \pL   \012   \d
const ESCAPE = /\\(?:[xpP]\{[^}]{0,1000}\}|x..|u....|[pP].|[0-7]{1,3}|.)/sy;
// [:alpha:]
const NAMED_CLASS = /\[:\^?[a-z]{1,6}:\]/y;
// No module named, but not the "s" of files?
const PLAIN_RUN = /[\w ,:;'"=/-]{2,1000}(?![?*+{])/y;
// Tt'"
const PLAIN_CLASS = /^[^\\^[\]\-\u0080-\uffff]{1,4}$/;
// \p{Han}   -\x{9fff}   -龥
const WIDE_MEMBER = /\\[pP]|-(?:\\x\{|\\?[\u0100-\uffff])/g;
// \.
const ESCAPED_PUNCTUATION = /^\\[^A-Za-z0-9]$/;

export function parsePattern(pattern: string): Syntax {
  return readChoice({ pattern, ignoresCase: ignoresCase(pattern), at: 0 });
}

/** Whether the pattern has an `i` flag anywhere. If so, all of it is treated as ignoring case. */
export function ignoresCase(pattern: string): boolean {
  return CASE_FLAG.test(pattern);
}

/** About the number of instructions that a pattern compiles to, which is the most work that one character can cost. */
export function sizeOf(syntax: Syntax): number {
  if (syntax.type === "texts") return [...(syntax.texts[0] ?? "")].length || 1;
  if (syntax.type === "other") return syntax.size;
  if (syntax.type === "repeat") {
    const { part, least, most } = syntax;
    return Number.isFinite(most) ? most * sizeOf(part) + Math.abs(most - least) : Math.max(least, 1) * sizeOf(part) + 1;
  }
  const overhead = syntax.type === "choice" ? syntax.parts.length + 1 : 0;
  return syntax.parts.reduce((sum, part) => sum + sizeOf(part), overhead);
}

function take(cursor: Cursor, token: RegExp): RegExpExecArray | null {
  token.lastIndex = cursor.at;
  const found = token.exec(cursor.pattern);
  if (found) cursor.at += found[0].length;
  return found;
}

function readChoice(cursor: Cursor): Syntax {
  const parts = [readSequence(cursor)];
  while (cursor.pattern[cursor.at] === "|") {
    cursor.at++;
    parts.push(readSequence(cursor));
  }
  return { type: "choice", parts };
}

function readSequence(cursor: Cursor): Syntax {
  const parts: Syntax[] = [];
  while (!"|)".includes(cursor.pattern[cursor.at] ?? ")")) {
    const repeat = take(cursor, REPEAT);
    if (repeat) parts.push({ type: "repeat", part: parts.pop() ?? OTHER, ...boundsOf(repeat) });
    else parts.push(...readAtoms(cursor));
  }
  return { type: "sequence", parts };
}

function boundsOf([, operator, least, most = least]: RegExpExecArray): { least: number; most: number } {
  if (operator) return { least: operator === "+" ? 1 : 0, most: operator === "?" ? 1 : Number.POSITIVE_INFINITY };
  return { least: Number(least), most: most === "" ? Number.POSITIVE_INFINITY : Number(most) };
}

/** Flags give no atom and `\Q...\E` gives several; a repeat that follows binds to the last atom read. */
function readAtoms(cursor: Cursor): Syntax[] {
  const run = take(cursor, PLAIN_RUN)?.[0];
  if (run) return [literal(cursor, run)];
  const lookAround = take(cursor, LOOK_AROUND)?.[0];
  const group = lookAround ?? take(cursor, GROUP_START)?.[0];
  if (group?.endsWith(")")) return [];
  if (group) {
    const inside = readChoice(cursor);
    cursor.at++;
    return [lookAround ? literal(cursor, "") : inside];
  }
  const escaped = take(cursor, ESCAPE)?.[0];
  if (escaped === "\\Q") return readQuoted(cursor);
  if (escaped === "\\b") return [literal(cursor, "")];
  if (escaped) return [ESCAPED_PUNCTUATION.test(escaped) ? literal(cursor, escaped.slice(1)) : classOf(escaped)];
  const character = String.fromCodePoint(cursor.pattern.codePointAt(cursor.at) ?? 0);
  cursor.at += character.length;
  if (character === "[") return [readClass(cursor)];
  return [".^$".includes(character) ? OTHER : literal(cursor, character)];
}

function readQuoted(cursor: Cursor): Syntax[] {
  const [quoted = ""] = cursor.pattern.slice(cursor.at).split("\\E", 1);
  cursor.at += quoted.length + 2;
  return [...quoted].map((character) => literal(cursor, character));
}

function readClass(cursor: Cursor): Syntax {
  const start = cursor.at;
  if (cursor.pattern[cursor.at] === "^") cursor.at++;
  if (cursor.pattern[cursor.at] === "]") cursor.at++;
  while ((cursor.pattern[cursor.at] ?? "]") !== "]") {
    if (!take(cursor, NAMED_CLASS) && !take(cursor, ESCAPE)) cursor.at++;
  }
  const members = cursor.pattern.slice(start, cursor.at++);
  if (!PLAIN_CLASS.test(members)) return classOf(members);
  return { type: "texts", texts: [...new Set(cursor.ignoresCase ? members.toLowerCase() : members)] };
}

function classOf(members: string): Syntax {
  return { type: "other", size: 1 + WIDE_SIZE * (members.match(WIDE_MEMBER)?.length ?? 0) };
}

function literal(cursor: Cursor, text: string): Syntax {
  if (!cursor.ignoresCase) return { type: "texts", texts: [text] };
  // These letters are no literals, because their lower case depends on the next letter or has two characters.
  return [..."Σσςİ"].includes(text) ? OTHER : { type: "texts", texts: [text.toLowerCase()] };
}
