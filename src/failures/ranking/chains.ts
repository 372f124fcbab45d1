import type { Exception } from "../failure.js";
import { isKnownFault, outranks, type Sighting } from "../sighting.js";

/** Code often catches these in order to try another way, so they do not explain an error in their handler. */
const PROBING_TYPES = new Set([
  "KeyError",
  "AttributeError",
  "StopIteration",
  "IndexError",
  "LookupError",
  "queue.Empty",
]);
const MAX_CAUSE_DEPTH = 8;

/**
 * The sighting that leads a chain of exceptions. That is the innermost cause, unless it is a wrapper, the code caught
 * it to try another way, or only an outer one is a known fault.
 */
export function leadOf(chain: Sighting[]): Sighting | undefined {
  // The JVM and .NET print the cause last, Python first.
  if (chain[1]?.link === "cause-of") chain.reverse();
  return chain.reduce<Sighting | undefined>((lead, outer) => {
    if (!lead || outranks(outer.grade, lead.grade)) return outer;
    if (outer.grade !== lead.grade || lead.grade === "wrapper") return lead;
    if (isKnownFault(outer) && !isKnownFault(lead) && !isRepeatedInCleanUp(lead, outer)) return outer;
    return wasFallback(lead, outer) ? outer : lead;
  }, undefined);
}

/** Whether `outer` was raised while handling `inner`, and has its type. That is usually clean-up code meeting the same fault. */
function isRepeatedInCleanUp(inner: Sighting, outer: Sighting): boolean {
  return outer.link === "while-handling" && outer.exception?.type === inner.exception?.type;
}

function wasFallback(inner: Sighting, outer: Sighting): boolean {
  return outer.link === "while-handling" && PROBING_TYPES.has(inner.exception?.type ?? "");
}

/** A sighting's exception, with those that it was raised from. */
export function exceptionOf(sighting: Sighting): Exception | null {
  const end = sighting.chain.indexOf(sighting) + 1;
  let cause: Exception | null = null;
  for (const { exception } of sighting.chain.slice(Math.max(0, end - MAX_CAUSE_DEPTH), end)) {
    if (exception) cause = cause ? { ...exception, cause } : exception;
  }
  return cause;
}
