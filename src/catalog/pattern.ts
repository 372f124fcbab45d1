import { RE2JS } from "re2js";
import { type Clause, requiredLiterals } from "../search/literals.js";
import { ignoresCase, parsePattern, sizeOf } from "../search/syntax.js";
import type { Signature } from "./schema.js";

/** What is worked out once about a signature's pattern; for built-ins, at build time. */
export interface PatternOutline {
  readonly literals: readonly Clause[];
  readonly ignoresCase: boolean;
  readonly size: number;
}

export type Captures = ReadonlyMap<string, string>;

// Keyed by signature, so that a server forgets a repository's patterns along with its settings.
const compiled = new WeakMap<Signature, Map<string, RE2JS>>();

/** Compiles on first use. Throws on a pattern that RE2 rejects. */
export function compilePattern(owner: Signature, pattern: string): RE2JS {
  const own = compiled.get(owner) ?? new Map<string, RE2JS>();
  let regex = own.get(pattern);
  if (!regex) {
    regex = RE2JS.compile(pattern);
    compiled.set(owner, own.set(pattern, regex));
  }
  return regex;
}

/**
 * Not `test`, whose lazily built automaton is no faster on real lines, is ten times slower on hostile ones, and then
 * keeps megabytes for each pattern.
 */
export function matches(owner: Signature, pattern: string, text: string): boolean {
  return compilePattern(owner, pattern).matcher(text).find();
}

export function outlinePatterns(signature: Signature): PatternOutline[] {
  return signature.patterns.map((pattern) => {
    const syntax = parsePattern(pattern);
    return { size: sizeOf(syntax), literals: requiredLiterals(syntax), ignoresCase: ignoresCase(pattern) };
  });
}

/** The named groups that took part in the first match. */
export function capture(regex: RE2JS, text: string): Captures {
  const captures = new Map<string, string>();
  if (Object.keys(regex.namedGroups()).length === 0) return captures;
  const matcher = regex.matcher(text);
  if (!matcher.find()) return captures;
  for (const [name, value] of Object.entries(matcher.getNamedGroups())) if (value) captures.set(name, value);
  return captures;
}
