// RE2 in JavaScript is slow to compile and to run, and most built-in patterns cannot
// backtrack much. This finds the lines on which V8's engine is as safe, and gives the same answer.
import { backtrackingSteps } from "../search/backtracking.js";
import { parsePattern } from "../search/syntax.js";

export interface NativePattern {
  readonly regex: RegExp;
  /** On a longer text it might backtrack too much. */
  readonly longestText: number;
}

/** The most backtracking from one position, which keeps the time linear in the text. */
const MOST_STEPS = 2000;
const TEXT_LENGTHS = [Number.POSITIVE_INFINITY, 800, 400, 200, 100];

// \x{41}   \pL   \Q   [[:alpha:]]   []a]   (?s): what the two engines read differently
const RE2_ONLY = /\\(?![dDwWsSbrt]|x[\da-fA-F]{2})[A-Za-z\d]|\[:|\[\^?\]|\(\?[^:P]|[\u017f\u212a\ud800-\udfff]/;
// The engines differ on spaces, case and surrogate pairs beyond ASCII.
const BEYOND_ASCII = /[^\t -~]/;

/** Null for a pattern that only RE2 should run. */
export function nativePatternOf(pattern: string): NativePattern | null {
  const flags = pattern.startsWith("(?i)") ? "i" : "";
  const source = flags ? pattern.slice("(?i)".length) : pattern;
  if (RE2_ONLY.test(source)) return null;
  try {
    const regex = new RegExp(source.replaceAll("(?P<", "(?<"), flags);
    const syntax = parsePattern(source);
    const longestText = TEXT_LENGTHS.find((length) => backtrackingSteps(syntax, length) <= MOST_STEPS);
    return longestText === undefined ? null : { regex, longestText };
  } catch {
    return null;
  }
}

export function suitsText({ longestText }: NativePattern, text: string): boolean {
  return text.length <= longestText && !BEYOND_ASCII.test(text);
}
