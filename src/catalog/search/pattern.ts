import { RE2JS } from "re2js";
import type { Signature } from "../schema.js";
import { type Clause, holdsLiterals, requiredLiterals } from "./literals.js";
import { ignoresCase, parsePattern, sizeOf } from "./syntax.js";

/** What the search needs to know of a pattern without compiling it. For built-ins it is computed at build time. */
export interface PatternOutline {
  readonly literals: readonly Clause[];
  readonly ignoresCase: boolean;
  readonly size: number;
}

export type Captures = ReadonlyMap<string, string>;

// Keyed by signature, so that a server forgets a repository's patterns along with its settings.
type Cache<Value> = WeakMap<Signature, Map<string, Value>>;

const compiled: Cache<RE2JS> = new WeakMap();
const outlined: Cache<PatternOutline> = new WeakMap();

function cached<Value>(cache: Cache<Value>, owner: Signature, pattern: string, make: (from: string) => Value): Value {
  const own = cache.get(owner) ?? new Map<string, Value>();
  let value = own.get(pattern);
  if (!value) {
    value = make(pattern);
    cache.set(owner, own.set(pattern, value));
  }
  return value;
}

/**
 * Compiles on first use. Throws on a pattern that RE2 rejects.
 * @internal re2js is bundled, so the published types must not name it.
 */
export function compilePattern(owner: Signature, pattern: string): RE2JS {
  return cached(compiled, owner, pattern, RE2JS.compile);
}

/**
 * Uses `find`, not RE2JS's `test`. That builds an automaton, which is no faster on real lines, is ten times slower on
 * hostile ones, and then keeps megabytes for each pattern.
 */
export function matches(owner: Signature, pattern: string, text: string): boolean {
  return compilePattern(owner, pattern).matcher(text).find();
}

/** As `matches`, for several texts. Literals are checked first, so most patterns never have to be compiled. */
export function matchesAny(owner: Signature, pattern: string, texts: readonly string[]): boolean {
  const { literals, ignoresCase } = cached(outlined, owner, pattern, outlineOf);
  return texts.some(
    (text) => holdsLiterals(ignoresCase ? text.toLowerCase() : text, literals) && matches(owner, pattern, text),
  );
}

function outlineOf(pattern: string): PatternOutline {
  const syntax = parsePattern(pattern);
  return { size: sizeOf(syntax), literals: requiredLiterals(syntax), ignoresCase: ignoresCase(pattern) };
}

export function outlinePatterns(signature: Signature): PatternOutline[] {
  return signature.patterns.map(outlineOf);
}

/**
 * The named groups that took part in the first match.
 * @internal
 */
export function capture(regex: RE2JS, text: string): Captures {
  const captures = new Map<string, string>();
  if (Object.keys(regex.namedGroups()).length === 0) return captures;
  const matcher = regex.matcher(text);
  if (!matcher.find()) return captures;
  for (const [name, value] of Object.entries(matcher.getNamedGroups())) if (value) captures.set(name, value);
  return captures;
}
