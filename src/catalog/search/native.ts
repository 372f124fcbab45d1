// RE2JS takes linear time on any text, but it is slow to compile a pattern and slow to run one. JavaScript's own RegExp
// is quick at both, but it backtracks. A built-in pattern runs as a RegExp on texts so short that backtracking cannot
// take long, where both engines give the same result. A repository's own patterns never do.
import type { Syntax } from "./syntax.js";

/** The most ways in which a RegExp may have to try to match one text. That many take about 0.2 ms. */
const MAX_ATTEMPTS = 250_000;
/** A pattern's limit is the first of these text lengths at which it stays within `MAX_ATTEMPTS`. */
const TEXT_LENGTHS = [2000, 1000, 500, 250, 120, 60];

// \p{Han}   \x{41}   \Q   [[:alpha:]]   []x]   (?i:x)   an emoji: what JavaScript lacks, or reads differently
const RE2_ONLY = /\\[^\W_bBdDsSwWt]|\[:\^?[a-z]|\[\^?\]|\(\?[^:P]|[\ud800-\udfff]/;
// A no-break space, "ſ", the Kelvin sign or an emoji: the engines differ on whether "\s", "(?i)k" or "." match these
const DISPUTED_CHARACTER = /[^\S \t]|[\u017f\u212a\ud800-\udfff]/;
const IGNORE_CASE = "(?i)";

/** The length of the longest text on which the pattern may run as a RegExp, or -1 if it never may. */
export function maxNativeLengthOf(pattern: string, syntax: Syntax): number {
  if (RE2_ONLY.test(withoutCaseFlag(pattern))) return -1;
  // A search may start at each character of the text.
  return TEXT_LENGTHS.find((length) => length * attempts(syntax, length) <= MAX_ATTEMPTS) ?? -1;
}

export function mayRunNatively(text: string, maxNativeLength: number): boolean {
  return text.length <= maxNativeLength && !DISPUTED_CHARACTER.test(text);
}

export function toRegExp(pattern: string): RegExp {
  return new RegExp(withoutCaseFlag(pattern).replaceAll("(?P<", "(?<"), pattern.startsWith(IGNORE_CASE) ? "i" : "");
}

function withoutCaseFlag(pattern: string): string {
  return pattern.startsWith(IGNORE_CASE) ? pattern.slice(IGNORE_CASE.length) : pattern;
}

/**
 * In how many ways the repeats of a pattern can share out a text of this length. Of a choice only the costliest branch
 * counts. That would be too little for a hostile pattern, such as `(a|a)(a|a)...`, but built-ins are reviewed.
 */
function attempts(syntax: Syntax, length: number): number {
  if (isSimple(syntax)) return 1;
  if (syntax.type === "repeat") {
    const { part, least, most } = syntax;
    if (most === 1) return attempts(part, length);
    // A repeated group, such as (\w+ ?)+, can take exponential time.
    return isSimple(part) ? Math.min(most - least + 1, length) : Number.POSITIVE_INFINITY;
  }
  const ofParts = syntax.parts.map((part) => attempts(part, length));
  return syntax.type === "choice" ? Math.max(...ofParts) : ofParts.reduce((product, one) => product * one, 1);
}

function isSimple(syntax: Syntax): syntax is Extract<Syntax, { type: "texts" | "other" }> {
  return syntax.type === "texts" || syntax.type === "other";
}
