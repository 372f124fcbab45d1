import { RE2JS } from "re2js";
import type { Signature } from "../schema.js";
import { type Clause, holdsLiterals, requiredLiterals } from "./literals.js";
import { ignoresCase, parsePattern, sizeOf } from "./syntax.js";

/** What is worked out once about a signature's pattern; for built-ins, at build time. */
export interface PatternOutline {
  readonly literals: readonly Clause[];
  readonly ignoresCase: boolean;
  readonly size: number;
}

export type Captures = ReadonlyMap<string, string>;

// Keyed by signature, so that a server forgets a repository's patterns along with its settings.
type Memory<Made> = WeakMap<Signature, Map<string, Made>>;

const compiled: Memory<RE2JS> = new WeakMap();
const outlined: Memory<PatternOutline> = new WeakMap();

function remembered<Made>(memory: Memory<Made>, owner: Signature, pattern: string, make: (from: string) => Made): Made {
  const own = memory.get(owner) ?? new Map<string, Made>();
  let made = own.get(pattern);
  if (!made) {
    made = make(pattern);
    memory.set(owner, own.set(pattern, made));
  }
  return made;
}

/**
 * Compiles on first use. Throws on a pattern that RE2 rejects.
 * @internal re2js is bundled, so the published types must not name it.
 */
export function compilePattern(owner: Signature, pattern: string): RE2JS {
  return remembered(compiled, owner, pattern, RE2JS.compile);
}

/**
 * Not `test`, whose lazily built automaton is no faster on real lines, is ten times slower on hostile ones, and then
 * keeps megabytes for each pattern.
 */
export function matches(owner: Signature, pattern: string, text: string): boolean {
  return compilePattern(owner, pattern).matcher(text).find();
}

/** As `matches`, for several texts. Most lack the pattern's literals, and then it need not even be compiled. */
export function matchesAny(owner: Signature, pattern: string, texts: readonly string[]): boolean {
  const { literals, ignoresCase } = remembered(outlined, owner, pattern, outlineOf);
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
