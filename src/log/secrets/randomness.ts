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
/** No key holds white space, so a pair that starts with it outweighs all before it. */
const WHITE_SPACE_SCORE = -100;
/** The score of each pair, at `first * ASCII + second`. A pair with a punctuation mark scores zero. */
const PAIR_SCORES = new Int8Array(ASCII * ASCII).fill(WHITE_SPACE_SCORE, 0, (" ".charCodeAt(0) + 1) * ASCII);
for (const first of ALPHANUMERIC) {
  for (const second of ALPHANUMERIC) {
    PAIR_SCORES[first.charCodeAt(0) * ASCII + second.charCodeAt(0)] = scorePair(first, second);
  }
}

// Looked up once: texts come in many of V8's internal string types, which makes `text.charCodeAt` slow to resolve.
const { charCodeAt } = String.prototype;

/** Any character beyond ASCII counts as its last one, which scores zero. */
function codeAt(text: string, index: number): number {
  const code = charCodeAt.call(text, index);
  return code < ASCII ? code : ASCII - 1;
}

/** Words score below zero, numbers zero, and random letters and digits about 1.5 for each character. */
export function randomness(text: string): number {
  let score = 0;
  for (let index = 1; index < text.length; index++) {
    score += PAIR_SCORES[codeAt(text, index - 1) * ASCII + codeAt(text, index)] ?? 0;
  }
  return score;
}

/** The first index at which a stretch that starts at `from` or later reaches `minScore` of randomness, or else -1. */
export function findRandomStretch(text: string, from: number, minScore: number): number {
  let score = 0;
  let previous = 0;
  for (let index = from, { length } = text; index < length; index++) {
    const code = codeAt(text, index);
    score += PAIR_SCORES[previous * ASCII + code] ?? 0;
    // This is `Math.max(score, 0)` without a branch, which halves the time of a loop over every character of a log.
    score &= ~(score >> 31);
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
