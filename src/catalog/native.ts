// RE2 in JavaScript is slow to compile and to run, and most built-in patterns cannot
// backtrack much. This finds the lines on which V8's engine is as safe, and gives the same answer.
import { parsePattern, type Syntax } from "../search/syntax.js";

export interface NativePattern {
  readonly regex: RegExp;
  /** On a longer text it might backtrack too much. */
  readonly longestText: number;
}

/** The most ways of matching that may be tried from one position, which keeps the time linear in the text. */
const MOST_WAYS = 1000;
const TEXT_LENGTHS = [Number.POSITIVE_INFINITY, 800, 400, 200, 100];

// \x{41}   \pL   \Q   [[:alpha:]]   []a]   (?s): what the two engines read differently
const RE2_ONLY = /\\(?![dDwWsSbrt])[A-Za-z\d]|\[:|\[\^?\]|\(\?[^:P]|[\u017f\u212a\ud800-\udfff]/;
// The engines differ on spaces, case and surrogate pairs beyond ASCII.
const BEYOND_ASCII = /[^\t -~]/;

/** Null for a pattern that only RE2 should run. */
export function nativePatternOf(pattern: string): NativePattern | null {
  const flags = pattern.startsWith("(?i)") ? "i" : "";
  const source = flags ? pattern.slice("(?i)".length) : pattern;
  if (RE2_ONLY.test(source)) return null;
  const syntax = parsePattern(source);
  const longestText = TEXT_LENGTHS.find((length) => waysOf(syntax, length) <= MOST_WAYS);
  if (longestText === undefined) return null;
  try {
    return { regex: new RegExp(source.replaceAll("(?P<", "(?<"), flags), longestText };
  } catch {
    return null;
  }
}

export function suitsText({ longestText }: NativePattern, text: string): boolean {
  return text.length <= longestText && !BEYOND_ASCII.test(text);
}

/** An upper bound on the paths through a pattern that a backtracking engine can try on a text of this length. */
function waysOf(syntax: Syntax, length: number): number {
  switch (syntax.type) {
    case "texts":
    case "other":
      return 1;
    case "sequence":
      return syntax.parts.reduce((ways, part) => ways * waysOf(part, length), 1);
    case "choice":
      return syntax.parts.reduce((ways, part) => ways + waysOf(part, length), 0);
    case "repeat": {
      const { part, least, most } = syntax;
      if (part.type === "texts" || part.type === "other") return Math.max(1, Math.min(most, length) - least + 1);
      return most === 1 ? 1 + waysOf(part, length) : Number.POSITIVE_INFINITY;
    }
  }
}
