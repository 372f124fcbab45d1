import type { RE2JS } from "re2js";
import { type Clause, requiredLiterals } from "../search/literals.js";
import { ignoresCase, parsePattern, sizeOf } from "../search/syntax.js";
import { type NativePattern, nativePatternOf, suitsText } from "./native.js";
import { loadRe2 } from "./re2-library.cjs";
import type { Signature } from "./schema.js";

/** What is worked out once about a signature's pattern; for built-ins, at build time. */
export interface PatternOutline {
  readonly literals: readonly Clause[];
  readonly ignoresCase: boolean;
  readonly size: number;
}

export type Captures = ReadonlyMap<string, string>;

/** A pattern in the forms that it has been needed in so far. */
interface Compiled {
  readonly native: NativePattern | null;
  linear?: RE2JS;
}

// Keyed by signature, so that a server forgets a repository's patterns along with its settings.
const compiled = new WeakMap<Signature, Map<string, Compiled>>();
const builtins = new WeakSet<Signature>();

/** Lets a signature's patterns run on V8's engine where that is safe. The tests compare both engines on these alone. */
export function markBuiltin(signature: Signature): void {
  builtins.add(signature);
}

function compiledOf(owner: Signature, pattern: string): Compiled {
  const own = compiled.get(owner) ?? new Map<string, Compiled>();
  let forms = own.get(pattern);
  if (!forms) {
    forms = { native: builtins.has(owner) ? nativePatternOf(pattern) : null };
    compiled.set(owner, own.set(pattern, forms));
  }
  return forms;
}

/** Compiles on first use. Throws on a pattern that RE2 rejects. */
export function compilePattern(owner: Signature, pattern: string): RE2JS {
  const forms = compiledOf(owner, pattern);
  forms.linear ??= loadRe2().RE2JS.compile(pattern);
  return forms.linear;
}

function nativeRegexFor(owner: Signature, pattern: string, text: string): RegExp | null {
  const { native } = compiledOf(owner, pattern);
  return native && suitsText(native, text) ? native.regex : null;
}

/**
 * Not RE2's `test`, whose lazily built automaton is no faster on real lines, is ten times slower on hostile ones, and
 * then keeps megabytes for each pattern.
 */
export function matches(owner: Signature, pattern: string, text: string): boolean {
  return nativeRegexFor(owner, pattern, text)?.test(text) ?? compilePattern(owner, pattern).matcher(text).find();
}

export function outlinePatterns(signature: Signature): PatternOutline[] {
  return signature.patterns.map((pattern) => {
    const syntax = parsePattern(pattern);
    return { size: sizeOf(syntax), literals: requiredLiterals(syntax), ignoresCase: ignoresCase(pattern) };
  });
}

/** The named groups that took part in the first match. */
export function capture(owner: Signature, pattern: string, text: string): Captures {
  const captures = new Map<string, string>();
  for (const [name, value] of Object.entries(groupsOf(owner, pattern, text))) if (value) captures.set(name, value);
  return captures;
}

function groupsOf(owner: Signature, pattern: string, text: string): Record<string, string | null | undefined> {
  const native = nativeRegexFor(owner, pattern, text);
  if (native) return native.exec(text)?.groups ?? {};
  const regex = compilePattern(owner, pattern);
  if (Object.keys(regex.namedGroups()).length === 0) return {};
  const matcher = regex.matcher(text);
  return matcher.find() ? matcher.getNamedGroups() : {};
}
