// Reads the pasted output of a signature's check, with the patterns of `confirmedBy` and `refutedBy`.
import { RE2JS } from "re2js";
import { type Scope, unmetPart, withinContextLimit } from "./condition.js";
import type { Facts } from "./facts.js";
import type { FaultSignature, Outcome } from "./schema.js";
import { PLACEHOLDER, readValue } from "./text/values.js";

export interface CheckReading {
  /** Null if the output both confirms and refutes the fault. */
  readonly result: "confirms" | "refutes" | null;
  /** The lines that were recognised as the check's. */
  readonly lines: readonly string[];
}

/** Takes pasted lines and the facts that they show. Returns null if the lines are not the check's output. */
export type CheckReader = (lines: readonly string[], shown: Facts) => CheckReading | null;

const MAX_VALUE_LENGTH = 200;

/**
 * Compiles a pattern in which each placeholder matches its value literally; null if a value is unknown. The result is
 * not cached, because the values differ from report to report.
 */
function compileOutput(pattern: string, scope: Scope): RE2JS | null {
  const values = [...pattern.matchAll(PLACEHOLDER)].map(([, name = ""]) => readValue(name, scope));
  if (values.some((value) => value === undefined || value.length > MAX_VALUE_LENGTH)) return null;
  return RE2JS.compile(pattern.replace(PLACEHOLDER, () => `(?:${RE2JS.quote(values.shift() ?? "")})`));
}

export function checkReader({ confirmedBy, refutedBy }: FaultSignature, scope: Scope): CheckReader {
  return (pasted, shown) => {
    const lines = withinContextLimit(pasted);
    const matching = (patterns: readonly string[]): string[] =>
      patterns.flatMap((pattern) => {
        const regex = compileOutput(pattern, scope);
        return regex ? lines.filter((line) => regex.matcher(line).find()) : [];
      });
    const linesOf = ({ output, without, when }: Outcome): string[] =>
      matching(without).length > 0 || (when && unmetPart(when, { ...scope, facts: { ...scope.facts, ...shown } }))
        ? []
        : matching(output);
    const [confirming, refuting] = [confirmedBy.flatMap(linesOf), refutedBy.flatMap(linesOf)];
    if (confirming.length + refuting.length === 0) return null;
    const result = refuting.length === 0 ? "confirms" : confirming.length === 0 ? "refutes" : null;
    return { result, lines: [...confirming, ...refuting] };
  };
}
