// Tells generated text, such as Zq8vLm2R, from words and identifiers by which characters stand next to each other.

/** For each letter, those that usually follow it. These 280 pairs make up 94% of the pairs in bug reports' words. */
const USUAL_NEXT: Readonly<Record<string, string>> = {
  a: "bcdfgiklmnprstuvy",
  b: "aceilorsu",
  c: "acehiklmoprstu",
  d: "abdeilmoprstu",
  e: "abcdefgilmnopqrstvwx",
  f: "aefilorstu",
  g: "aeghilnoprsu",
  h: "aeiortu",
  i: "abcdefglmnoprstvxz",
  j: "e",
  k: "eis",
  l: "adeilmopstuy",
  m: "abdeilmopsu",
  n: "acdefgiklnopstuv",
  o: "abcdfgiklmnoprstuvw",
  p: "acehiloprstuy",
  q: "u",
  r: "acdefgiklmnoprstuvy",
  s: "acehiklmoprstuy",
  t: "acdehiloprstuy",
  u: "abcdefgilmnprst",
  v: "aeio",
  w: "aehinor",
  x: "ceipt",
  y: "npst",
  z: "e",
};

const isSmall = (character: string): boolean => character >= "a" && character <= "z";
const isDigit = (character: string): boolean => character >= "0" && character <= "9";

/** For two letters or digits, roughly the logarithm of how much commoner they are in random keys than in logs. */
function scorePair(first: string, second: string): number {
  if (isDigit(first) || isDigit(second)) return isDigit(first) && isDigit(second) ? 0 : 2;
  if (isSmall(first) && !isSmall(second)) return 2;
  const isUsual = USUAL_NEXT[first.toLowerCase()]?.includes(second.toLowerCase());
  // A letter that is repeated, as in xxxxxxxx, is padding.
  if (first === second && !isUsual) return 0;
  if (isSmall(first)) return isUsual ? -2 : 2;
  if (isSmall(second)) return isUsual ? 0 : 3;
  return isUsual ? -1 : 2;
}

const ASCII = 128;
const ALPHANUMERIC = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
/** `scorePair` by character codes. A pair with any other character scores zero. */
const PAIR_SCORES = new Int8Array(ASCII * ASCII);
for (const first of ALPHANUMERIC) {
  for (const second of ALPHANUMERIC) {
    PAIR_SCORES[first.charCodeAt(0) * ASCII + second.charCodeAt(0)] = scorePair(first, second);
  }
}

function scoreCodes(first: number, second: number): number {
  return (first | second) < ASCII ? (PAIR_SCORES[first * ASCII + second] ?? 0) : 0;
}

/** Words score below zero, numbers zero, and random letters and digits about 1.5 for each character. */
export function randomness(text: string): number {
  let score = 0;
  for (let index = 1; index < text.length; index++)
    score += scoreCodes(text.charCodeAt(index - 1), text.charCodeAt(index));
  return score;
}

const SPACE = " ".charCodeAt(0);

/** The first index after `from` at which some stretch without a space reaches the given `randomness`, or else -1. */
export function findRandomStretch(text: string, from: number, minScore: number): number {
  let score = 0;
  let previous = SPACE;
  for (let index = from; index < text.length; index++) {
    const code = text.charCodeAt(index);
    score = code <= SPACE ? 0 : Math.max(score + scoreCodes(previous, code), 0);
    if (score >= minScore) return index;
    previous = code;
  }
  return -1;
}

// 0x7f3a, 720x1280, 2026-01-31T10, 3.12.1rc2 or I0521
const NUMBER = /^(?:0x[a-fA-F\d]{1,16}\b|\d{1,5}x\d{1,5}\b|\d{4}-\d\d-\d\d|v?\d{1,4}\.\d{1,4}\.\d|[IWEF]\d{4,8}$)/;

/** A lenient test, for a value whose place already suggests a secret: it is neither words nor a number. */
export function looksRandom(value: string): boolean {
  return randomness(value) > 0 && !NUMBER.test(value);
}
