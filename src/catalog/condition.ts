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

/** The characters of `nearby` lines, and of frames' files, that a condition reads. */
export const MAX_CONTEXT_LENGTH = 16_000;

function anyMatches(owner: Signature, patterns: readonly string[], texts: readonly string[]): boolean {
  return patterns.some((pattern) => matchesAny(owner, pattern, texts));
}

export function bounded(texts: readonly string[]): string[] {
  let room = MAX_CONTEXT_LENGTH;
  return [...new Set(texts)].filter((text) => {
    room -= text.length;
    return room >= 0;
  });
}

/** Innermost first. A line such as NCCL's has no trace, but its logger names the file that printed it. */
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
  if (frames && !anyMatches(signature, frames, bounded(filesOf(failure)))) return "frames";
  if (nearby && !anyMatches(signature, nearby, bounded(failure.nearby))) return "nearby";
  return condition.not?.some((other) => holds(other, scope)) ? "not" : null;
}

export function holds(condition: Condition, scope: Scope): boolean {
  return unmetPart(condition, scope) === null;
}

/** Whether the signature can still match, going by the line's text alone. */
export function textAllows(signature: Signature, text: string): boolean {
  if (!isFault(signature)) return true;
  if (signature.when?.text && !anyMatches(signature, signature.when.text, [text])) return false;
  return !signature.unless.some(
    (condition) =>
      condition.text && Object.keys(condition).length === 1 && anyMatches(signature, condition.text, [text]),
  );
}
