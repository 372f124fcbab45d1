// What a value's own look says about whether it is a secret.

/** A longer value is judged by its start, which keeps the search linear. */
export const JUDGED_LENGTH = 64;

// Runtime, error or CUDA
const WORD = /[A-Z]?[a-z]{2,20}|[A-Z]{3,20}(?![a-z])/g;
// kqx, or a run such as xzqrt or aaaa
const UNSAYABLE = /^[^aeiouy]{1,21}$|[^aeiouy]{5}|[aeiou]{3}/i;
const NOT_LETTER = /[^A-Za-z]/g;
// 9f3a1c7e
const HEXADECIMAL = /^(?=[a-f]{0,20}\d)(?=\d{0,30}[a-f])[a-f\d]{8}/i;
// Zq8vLm2R
const RUN = /[A-Za-z\d]{6,64}/g;
// Its parts: Zq, 8, v, Lm, 2, R
const SYLLABLE = /[A-Z]?[a-z]{1,64}|[A-Z]{1,64}(?![a-z])|\d{1,64}/g;
// insert-access-token-here
const WORDS = /^(?:[A-Za-z][a-z]{0,14}[_.-]){2,12}[A-Za-z][a-z]{0,14}$|^(?:[A-Z]{1,15}[_-]){1,12}[A-Z]{1,15}$/;
// 0x7f3a, 2026-01-31T10, 3.12.1rc2 or I0521
const NUMBER = /^(?:0x[a-f\d]{1,16}\b|\d{4}-\d\d-\d\d|v?\d{1,4}\.\d{1,4}\.\d|[IWEF]\d{4,8}$)/;

/** Whether it is made neither of words nor of numbers that mean something. Words may make up this share of its letters. */
export function looksRandom(value: string, share = 0.6): boolean {
  const head = value.slice(0, JUDGED_LENGTH);
  if (NUMBER.test(head) || WORDS.test(head)) return false;
  if (HEXADECIMAL.test(head) || head.match(RUN)?.some(isChoppy)) return true;
  const letters = head.replace(NOT_LETTER, "").length;
  const words = (head.match(WORD) ?? []).filter((word) => word.length > 2 && !UNSAYABLE.test(word));
  return letters >= 3 && words.join("").length < share * letters;
}

/** Whether it changes between capitals, small letters and digits more often than an identifier does. */
function isChoppy(run: string): boolean {
  const parts = run.match(SYLLABLE)?.length ?? 0;
  return parts >= 4 && parts * 3.3 > run.length;
}

// None, or the next word of a sentence about a flag
const NO_VALUE =
  /^(?:none|null|nil|true|false|empty|undefined|unset|required|str|string|is|to|or|and|not|must|option|flag|argument)?$/i;
// $HF_TOKEN, ${KEY}, %s, %KEY%, {key}, <token>, *** or ...
const STAND_IN =
  /^(?:\$[{(]|\$(?:[A-Z_]{1,60}|[a-z_:]{1,60})\d?$|%(?:[sr]$|\(|\w{1,60}%$)|\{[{\w]{0,40}(?:[}.[(]|$)|<|\*{3}|\*{1,2}$|\.\.\.)/;

/** Whether nothing secret stands where a secret could. */
export function isBlank(value: string): boolean {
  return NO_VALUE.test(value) || STAND_IN.test(value);
}

// hf_xxxxxxxx, your-token-here, sk-1234567890, AKIA...EXAMPLE
const PLACEHOLDER =
  /xxxx|\*\*|\.\.\.|your|example|redacted|removed|placeholder|dummy|changeme|fake[_-]|123456|abcdef|[${}]/i;
// user:password@, postgres:postgres@
const STOCK_PASSWORD =
  /^(?:my[_-]?)?(?:pass|passwd|password|pwd|secret|token|admin|root|guest|test|user|postgres|x-oauth-basic)\d{0,3}$/i;
/** No placeholder is this long and varied, and a real token of this length may hold "your" by chance. */
const MAX_PLACEHOLDER_LENGTH = 60;

/** Whether its owner should be told to revoke it. */
export function looksLive(secret: string): boolean {
  // A run of one character after a prefix has few distinct ones; so has a short password, for its length.
  if (new Set(secret).size < Math.min(10, Math.max(5, secret.length / 2))) return false;
  const isLong = secret.length > MAX_PLACEHOLDER_LENGTH && new Set(secret).size > 36;
  return isLong || ![PLACEHOLDER, STOCK_PASSWORD, WORDS].some((sign) => sign.test(secret));
}
