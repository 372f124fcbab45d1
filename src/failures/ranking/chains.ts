import type { Exception } from "../failure.js";
import { isKnownFault, outranks, type Sighting } from "../sighting.js";

/** What code catches in order to try another way. */
const PROBING_TYPES = new Set([
  "KeyError",
  "AttributeError",
  "StopIteration",
  "IndexError",
  "LookupError",
  "queue.Empty",
]);
const DEEPEST_CAUSE = 8;

/** The innermost cause leads, unless it is a wrapper, was only a fallback, or an outer one is a known fault. */
export function leadOf(chain: Sighting[]): Sighting | undefined {
  // The JVM and .NET print the cause last, Python first.
  if (chain[1]?.link === "cause-of") chain.reverse();
  return chain.reduce<Sighting | undefined>((lead, outer) => {
    if (!lead || outranks(outer.grade, lead.grade)) return outer;
    if (outer.grade !== lead.grade || lead.grade === "wrapper") return lead;
    if (isKnownFault(outer) && !isKnownFault(lead) && !isAftershock(lead, outer)) return outer;
    return wasFallback(lead, outer) ? outer : lead;
  }, undefined);
}

/** Clean-up that meets a device or connection that has just failed fails in the same way, in other words. */
function isAftershock(inner: Sighting, outer: Sighting): boolean {
  return outer.link === "while-handling" && outer.exception?.type === inner.exception?.type;
}

function wasFallback(inner: Sighting, outer: Sighting): boolean {
  return outer.link === "while-handling" && PROBING_TYPES.has(inner.exception?.type ?? "");
}

/** A sighting's exception, with those that it was raised from. */
export function exceptionOf(sighting: Sighting): Exception | null {
  const end = sighting.chain.indexOf(sighting) + 1;
  let cause: Exception | null = null;
  for (const { exception } of sighting.chain.slice(Math.max(0, end - DEEPEST_CAUSE), end)) {
    if (exception) cause = cause ? { ...exception, cause } : exception;
  }
  return cause;
}
