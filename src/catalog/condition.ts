import type { Failure } from "../failures/failure.js";
import { isFault } from "./parts.js";
import type { Condition, Signature } from "./schema.js";
import { matchesAny } from "./search/pattern.js";
import { readValue, readVersion, type Values } from "./text/values.js";
import { comparisonHolds, inRange } from "./versions.js";

/** All that a signature's conditions and wording can look at. */
export interface Scope extends Values {
  readonly signature: Signature;
  readonly failure: Failure;
}

/** A condition reads at most this many characters of the `nearby` lines, and as many of the frames' file names. */
export const MAX_CONTEXT_LENGTH = 16_000;

function anyMatches(owner: Signature, patterns: readonly string[], texts: readonly string[]): boolean {
  return patterns.some((pattern) => matchesAny(owner, pattern, texts));
}

/** The first distinct texts that fit in `MAX_CONTEXT_LENGTH`. */
export function withinContextLimit(texts: readonly string[]): string[] {
  let remaining = MAX_CONTEXT_LENGTH;
  return [...new Set(texts)].filter((text) => {
    remaining -= text.length;
    return remaining >= 0;
  });
}

/**
 * The files that `frames` tests, innermost first. A line with no trace, such as NCCL's, has the file in its log
 * prefix.
 */
function filesOf({ root, frames }: Failure): string[] {
  return [root.origin, ...frames.map(({ file }) => file).reverse()].filter((file) => file !== "");
}

/** The first part of the condition that does not hold, such as `versions.torch`; null when all hold. */
export function unmetPart(condition: Condition, scope: Scope): string | null {
  const { signature, failure } = scope;
  const { text, exception, frames, nearby, facts = {}, versions = {}, compare } = condition;
  for (const [name, pattern] of Object.entries(facts)) {
    const value = readValue(name, { captures: new Map(), facts: scope.facts });
    if (value === undefined || !anyMatches(signature, [pattern], [value])) return `facts.${name}`;
  }
  for (const [name, range] of Object.entries(versions)) {
    if (!inRange(readVersion(name, scope), range)) return `versions.${name}`;
  }
  if (compare && !comparisonHolds(compare, scope)) return "compare";
  if (text && !anyMatches(signature, text, [failure.root.text])) return "text";
  if (exception && !anyMatches(signature, [exception], failure.exception ? [failure.exception.type] : []))
    return "exception";
  if (frames && !anyMatches(signature, frames, withinContextLimit(filesOf(failure)))) return "frames";
  if (nearby && !anyMatches(signature, nearby, withinContextLimit(failure.nearby))) return "nearby";
  return condition.not?.some((other) => holds(other, scope)) ? "not" : null;
}

export function holds(condition: Condition, scope: Scope): boolean {
  return unmetPart(condition, scope) === null;
}

/** Tests only the parts of `when` and `unless` that need nothing but the line, for use before failures are found. */
export function textAllows(signature: Signature, text: string): boolean {
  if (!isFault(signature)) return true;
  if (signature.when?.text && !anyMatches(signature, signature.when.text, [text])) return false;
  return !signature.unless.some(
    (condition) =>
      condition.text && Object.keys(condition).length === 1 && anyMatches(signature, condition.text, [text]),
  );
}
