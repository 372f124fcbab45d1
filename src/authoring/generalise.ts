// Turns one error line into a signature's pattern.

/** A pattern covers only the start of a line, as the advice that follows an error changes between releases. */
const MAX_PATTERN_LENGTH = 200;

// One word, or the white space between two
const TOKEN = /\s+|\S+/g;
// The marks around a path, as in ('/opt/x.py'), and the colon after it but not that of C:\ or https://host:80/
const PATH_BOUNDARY = /(['"`;=()[\]<>]|,(?!\d)|:(?![\\/]|\d{1,5}\/))/;
// /opt/venv/x.py   C:\Users\a   https://host/x   or a masked secret
const PATH_SIGN = /\/|^[A-Za-z]:\\|\\[\w.-]{1,60}\\|\*\*\*/;
// libnuma.so.1 or verbs.h at the end of a path: the name is the point of such an error
const NAMED_FILE = /[/\\]([\w+-]{1,80}\.(?:so|dll|dylib|h|hpp|cuh))(?:\.\d{1,9}){0,4}$/;
// I/O   and/or   send/recv
const SLASHED_WORDS = /^[A-Za-z]{1,12}\/[A-Za-z]{1,12}$/;
// 0x7f3a   a UUID or hash   10.0.0.1   GiB. Digits inside a name, as in fp8, are part of the name.
const VARIABLE =
  /\b0x[\da-fA-F]{1,32}\b|\b(?=[a-f-]{0,40}\d)[\da-f]{8}[\da-f-]{0,60}\b|(?<![A-Za-z\d])\d{1,30}(?:[.,]\d{1,30}){0,5}|(?<![A-Za-z])[KMGT]i?B\b/;
// 10.0.0.1   1,024
const NUMBER = /^[\d.,]{1,200}$/;
// GiB
const UNIT = /^[KMGT]i?B$/;
// The characters that mean something in a pattern
const SPECIAL = /[\\^$.*+?()[\]{}|]/g;

/** Whether the word at an offset of the line identifies the fault. The pattern then keeps it, apart from its folders. */
export type IsIdentifying = (word: string, offset: number) => boolean;

/** A pattern for the line as any machine would print it: with other paths, addresses and numbers. */
export function generalise(line: string, isIdentifying: IsIdentifying = () => false): string {
  const pieces: string[] = [];
  let length = 0;
  for (const { 0: token, index } of line.matchAll(TOKEN)) {
    const piece = token.trim() ? (isIdentifying(token, index) ? keepName : generaliseWord)(token) : spaceFor(token);
    length += piece.length;
    if (length <= MAX_PATTERN_LENGTH) pieces.push(piece);
    else if (pieces.length > 0) break;
    // The first word alone is too long, as in compact JSON, so the pattern is made of its start.
    else return generaliseWord([...token].slice(0, MAX_PATTERN_LENGTH / 4).join(""));
  }
  if (pieces.length > 1 && ["\\s+", " "].includes(pieces.at(-1) ?? "")) pieces.pop();
  return pieces.join("");
}

function spaceFor(token: string): string {
  if (token === " ") return token;
  // RE2's \s knows only ASCII.
  return [...token].every((character) => " \t".includes(character)) ? "\\s+" : ".+";
}

function generaliseWord(word: string): string {
  return word
    .split(PATH_BOUNDARY)
    .map((part) => (PATH_SIGN.test(part) ? generalisePath(part) : generaliseValues(part)))
    .join("");
}

/** A pattern for the word as it is, in any folder. */
function keepName(word: string): string {
  const keep = (part: string): string => {
    const start = Math.max(part.lastIndexOf("/"), part.lastIndexOf("\\"));
    return start < 0 ? quote(part) : `\\S*[/\\\\]${quote(part.slice(start + 1))}`;
  };
  return word.split(PATH_BOUNDARY).map(keep).join("");
}

function generaliseValues(text: string): string {
  const found = VARIABLE.exec(text);
  if (!found) return quote(text);
  const rest = text.slice(found.index + found[0].length);
  return quote(text.slice(0, found.index)) + generaliseValue(found[0]) + generaliseValues(rest);
}

function generalisePath(path: string): string {
  if (path === "/" || SLASHED_WORDS.test(path)) return path;
  const name = NAMED_FILE.exec(path)?.[1];
  return name ? `\\S*${quote(name)}[\\d.]*` : "\\S+";
}

function generaliseValue(value: string): string {
  if (UNIT.test(value)) return "[KMGT]i?B";
  if (NUMBER.test(value)) return "[\\d.,]+";
  return value.startsWith("0x") ? "0x[\\da-fA-F]+" : "[\\da-f-]+";
}

/** Escapes text so that a pattern matches it literally. */
export function quote(text: string): string {
  return text.replace(SPECIAL, "\\$&");
}
