// Secrets that a terminal, an editor or a mail program broke over two lines or more.
import { inTurn } from "../regex.js";
import { matchAt, type Secret } from "./secret.js";
import { looksRandom } from "./values.js";

/** The part of a line that holds its text. */
interface Piece {
  readonly start: number;
  readonly end: number;
}

// 8v, vLR or qLm: found in nearly any random text, and in few words
const ODD_NEIGHBOURS =
  /[A-Za-z]\d{1,9}[A-Za-z]|\d[A-Za-z]{1,3}\d|[a-z][A-Z]{2}|[A-Z]{2}[a-z]|[a-z][A-Z][a-z]{1,2}[A-Z]/;
// A line break with its margin, before "Zq8vLm2R", "ey=Zq8vLm2R", "key', 'Zq8vLm2R" or the "2R@host" that ends a login
const BREAK = new RegExp(
  inTurn(/\n[ \t>│|]{0,60}(?![ \t>│|])/, new RegExp(`(?=(?:\\S{1,5} )?\\S{0,24}?(?:@|${ODD_NEIGHBOURS.source}))`)),
  "g",
);
const NEXT_RUN = /\S{6,64}|\S{1,5} \S{1,58}/y;
// https://ci:Zq8vLm2R at the end of a line
const OPEN_LOGIN = /(?<=([A-Za-z\d]{8,20})[ \t\r│|]{0,8})/y;
// The " │", " \" or "\r" at the end of a line
const RIGHT_MARGIN = /(?<=([ \t\r│|\\]{0,8}))/y;
// RuntimeError, or the NAME of NAME=value
const FIRST_WORD = /^[^=:\n]{0,64}/;

/** What comes straight after the start of a secret is more of it, unless it is plainly words. */
const WORD_SHARE = 0.85;
const MIN_WRAPPED_LENGTH = 14;

type Find = (text: string) => Secret[];

/** Runs `find` over each stretch of lines that may be one, and gives each secret in a part for each of its lines. */
export function wrappedSecrets(text: string, find: Find): Secret[][] {
  return stretchesOf(text).flatMap((pieces) => {
    const [first, second, ...rest] = pieces;
    if (!first || !second) return [];
    // The secret's name may stand on the line above it, so that line is kept with its break.
    const above = { start: lineStart(text, first.start - 1), end: first.end };
    const joined = secretsOver(text, [above, second, ...rest], find);
    // If it does, the first break is a real one, and only the later ones cut the secret.
    return rest.length === 0
      ? joined
      : [...joined, ...secretsOver(text, [{ ...first, end: second.end }, ...rest], find)];
  });
}

function secretsOver(text: string, pieces: readonly Piece[], find: Find): Secret[][] {
  const secrets = find(pieces.map(({ start, end }) => text.slice(start, end)).join(""));
  let index = 0;
  let offset = 0;
  secrets.sort((a, b) => a.start - b.start);
  return secrets.map(({ start, end, kind }) => {
    while (index < pieces.length && offset + lengthOf(pieces[index]) <= start) offset += lengthOf(pieces[index++]);
    return partsOf(text, { start: start - offset, end: end - offset, kind }, pieces, index);
  });
}

function lengthOf(piece: Piece | undefined): number {
  return piece ? piece.end - piece.start : 0;
}

function lineStart(text: string, index: number): number {
  return index <= 0 ? 0 : text.lastIndexOf("\n", index - 1) + 1;
}

function stretchesOf(text: string): Piece[][] {
  const stretches: Piece[][] = [];
  BREAK.lastIndex = 0;
  for (let found = BREAK.exec(text); found !== null; found = BREAK.exec(text)) {
    const { index, 0: margin } = found;
    const start = index + margin.length;
    const run = matchAt(NEXT_RUN, text, start)?.[0] ?? "";
    const endsLogin = run.includes("@") && looksRandom(matchAt(OPEN_LOGIN, text, index)?.[1] ?? "");
    if (!endsLogin && !looksRandom(run, WORD_SHARE)) continue;
    const end = text.indexOf("\n", start);
    const next = { start, end: end < 0 ? text.length : end };
    const open = stretches.at(-1);
    const last = open?.at(-1)?.end === index ? open?.pop() : undefined;
    const before = {
      start: last?.start ?? lineStart(text, index),
      end: index - (matchAt(RIGHT_MARGIN, text, index)?.[1]?.length ?? 0),
    };
    if (last) open?.push(before, next);
    else stretches.push([before, next]);
  }
  return stretches;
}

/** `secret` is counted from the start of the piece at `first`. */
function partsOf(text: string, secret: Secret, pieces: readonly Piece[], first: number): Secret[] {
  const parts: Secret[] = [];
  for (let index = first, offset = 0; offset < secret.end; index++) {
    const piece = pieces[index];
    if (!piece) break;
    const start = piece.start + Math.max(secret.start - offset, 0);
    const end = Math.min(piece.start + secret.end - offset, piece.end);
    // A whole secret at the end of one line must not take the first word of the next with it.
    const word = FIRST_WORD.exec(text.slice(start, end))?.[0] ?? "";
    if (index > first && word.length > 3 && !looksRandom(word, WORD_SHARE)) break;
    parts.push({ start, end, kind: secret.kind });
    offset += lengthOf(piece);
  }
  // Two unrelated lines can make up a short one, as "localhost:8000" and "me@box" do.
  const whole = parts.map(({ start, end }) => text.slice(start, end)).join("");
  return whole.length >= MIN_WRAPPED_LENGTH ? parts : [];
}
