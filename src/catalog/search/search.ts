import { rankOf, totalSize } from "../parts.js";
import type { Signature } from "../schema.js";
import { type Budget, MAX_LINE_SIZE } from "./budget.js";
import { holdsLiterals } from "./literals.js";
import { matches, type OutlinedSignature } from "./pattern.js";
import { createPrefilter } from "./prefilter.js";

/** A signature with a pattern that matches a line. */
export interface Hit {
  readonly signature: Signature;
  /** The signature's patterns that match, in its own order. */
  readonly patterns: readonly string[];
  /** Whether the signature is a repository's own. */
  readonly own: boolean;
  /** The work that the budget is charged for each character that the signature's patterns and conditions read. */
  readonly cost: number;
}

/**
 * Finds the signatures that match a line. Returns null if the budget cannot cover every candidate: after a partial
 * search, a general signature might win a line that belongs to a specific or harmless one.
 */
export type Search = (text: string, budget: Budget) => readonly Hit[] | null;

export const NO_HITS: readonly Hit[] = [];

/** A built-in pattern runs few instructions on each character. A repository's is untrusted, and is charged for all. */
const BUILTIN_COST = 4;

const PRECEDENCE = ["harmless", "specific", "general", "wrapper", "fallback", "question"];

/** Of the signatures that match a line, the lowest number wins. */
export function precedence(signature: Signature): number {
  return PRECEDENCE.indexOf(rankOf(signature));
}

/** Best first: by rank, then a repository's own, then one with a `when`, then by id. File order never matters. */
export function compareHits(a: Hit, b: Hit): number {
  return (
    precedence(a.signature) - precedence(b.signature) ||
    Number(b.own) - Number(a.own) ||
    Number("when" in b.signature) - Number("when" in a.signature) ||
    (a.signature.id < b.signature.id ? -1 : 1)
  );
}

export function createSearch(entries: readonly OutlinedSignature[], own: boolean): Search {
  const patterns = entries.flatMap(({ signature, outlines }) => {
    const cost = own ? totalSize(signature) : BUILTIN_COST;
    return outlines.map(({ literals, ignoresCase, size }, index) => ({
      literals,
      ignoresCase,
      size,
      signature,
      cost,
      index,
    }));
  });
  const prefilter = createPrefilter(
    patterns.flatMap((pattern) => {
      const [clause] = pattern.literals;
      if (!clause) throw new Error(`${pattern.signature.id}: pattern ${pattern.index + 1} has no literal text`);
      return clause.map((literal) => [literal, pattern] as const);
    }),
  );

  return (text, budget) => {
    const suspects = prefilter(text);
    if (!suspects) return NO_HITS;
    if (!budget.spend(suspects.size * text.length)) return null;
    const lower = text.toLowerCase();
    const candidates: typeof patterns = [];
    let size = 0;
    for (const pattern of suspects) {
      if (!holdsLiterals(pattern.ignoresCase ? lower : text, pattern.literals)) continue;
      candidates.push(pattern);
      size += pattern.size;
      if (size > MAX_LINE_SIZE) {
        budget.skip();
        return null;
      }
    }
    if (candidates.length === 0) return NO_HITS;
    const hits = new Map<Signature, Hit>();
    for (const { signature, index, cost } of candidates.sort((a, b) => a.index - b.index)) {
      const source = signature.patterns[index] ?? "";
      if (!budget.spendOn(source, cost * text.length)) return null;
      if (!matches(signature, source, text)) continue;
      hits.set(signature, { signature, own, cost, patterns: [...(hits.get(signature)?.patterns ?? []), source] });
    }
    return [...hits.values()];
  };
}
