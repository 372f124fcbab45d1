import { RE2JS } from "re2js";
import type { Signature } from "../schema.js";
import { type Clause, holdsLiterals, requiredLiterals } from "./literals.js";
import { maxNativeLengthOf, mayRunNatively, toRegExp } from "./native.js";
import { ignoresCase, parsePattern, sizeOf } from "./syntax.js";

/** What the search needs to know of a pattern without compiling it. For built-ins it is computed at build time. */
export interface PatternOutline {
  readonly literals: readonly Clause[];
  readonly ignoresCase: boolean;
  readonly size: number;
  /** The longest text on which it may run as a RegExp, if it is a built-in's. */
  readonly maxNativeLength: number;
}

export interface OutlinedSignature {
  readonly signature: Signature;
  /** One for each of the signature's `patterns`. */
  readonly outlines: readonly PatternOutline[];
}

export type Captures = ReadonlyMap<string, string>;

// Keyed by signature, so that a server forgets a repository's patterns along with its settings.
type Cache<Value> = WeakMap<Signature, Map<string, Value>>;

const compiled: Cache<RE2JS> = new WeakMap();
const outlined: Cache<PatternOutline> = new WeakMap();
const regExps: Cache<RegExp> = new WeakMap();
const builtins = new WeakMap<Signature, readonly PatternOutline[]>();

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

/** Lets these signatures' patterns run as a RegExp, where native.ts finds that safe. */
export function trustBuiltins(entries: readonly OutlinedSignature[]): void {
  for (const { signature, outlines } of entries) builtins.set(signature, outlines);
}

/** Null if the pattern has to run on RE2JS for this text. */
function regExpFor(owner: Signature, pattern: string, text: string): RegExp | null {
  const outlines = builtins.get(owner);
  if (!outlines) return null;
  // The patterns of conditions are not outlined at build time.
  const { maxNativeLength } = outlines[owner.patterns.indexOf(pattern)] ?? cached(outlined, owner, pattern, outlineOf);
  return mayRunNatively(text, maxNativeLength) ? cached(regExps, owner, pattern, toRegExp) : null;
}

/**
 * Uses `find`, not RE2JS's `test`. That builds an automaton, which is no faster on real lines, is ten times slower on
 * hostile ones, and then keeps megabytes for each pattern.
 */
export function matches(owner: Signature, pattern: string, text: string): boolean {
  return regExpFor(owner, pattern, text)?.test(text) ?? compilePattern(owner, pattern).matcher(text).find();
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
  return {
    size: sizeOf(syntax),
    literals: requiredLiterals(syntax),
    ignoresCase: ignoresCase(pattern),
    maxNativeLength: maxNativeLengthOf(pattern, syntax),
  };
}

export function outlinePatterns(signature: Signature): PatternOutline[] {
  return signature.patterns.map(outlineOf);
}

/** The named groups that took part in the first match. */
export function capture(owner: Signature, pattern: string, text: string): Captures {
  const groups = Object.entries(groupsIn(owner, pattern, text) ?? {});
  return new Map(groups.flatMap(([name, value]) => (value ? [[name, value]] : [])));
}

function groupsIn(owner: Signature, pattern: string, text: string): Record<string, string | null> | undefined {
  const regExp = regExpFor(owner, pattern, text);
  if (regExp) return regExp.exec(text)?.groups;
  const regex = compilePattern(owner, pattern);
  const matcher = regex.matcher(text);
  return Object.keys(regex.namedGroups()).length > 0 && matcher.find() ? matcher.getNamedGroups() : undefined;
}
