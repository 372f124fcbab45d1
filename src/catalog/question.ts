import type { Catalog } from "./catalog.js";
import { bounded } from "./condition.js";
import { matchesAny } from "./search/pattern.js";

/** What a signature has the bot ask. */
export interface Question {
  /** Markdown. */
  readonly text: string;
  /** Null where the signature does not say, so that any reply will do. */
  readonly isAnsweredBy: ((lines: readonly string[]) => boolean) | null;
}

/** The question of the signature that explains a line, or else of the best one that only asks. */
export function questionOn(catalog: Catalog, line: string, explainedBy: string | undefined): Question | null {
  const { signature } =
    catalog
      .hitsOn(line)
      .find(({ signature: one }) => one.kind === "question" || (one.id === explainedBy && "ask" in one)) ?? {};
  if (!signature || !("ask" in signature) || signature.ask === undefined) return null;
  const { ask, answeredBy } = signature;
  const isAnsweredBy = (lines: readonly string[]): boolean =>
    answeredBy.some((pattern) => matchesAny(signature, pattern, bounded(lines)));
  return { text: ask, isAnsweredBy: answeredBy.length > 0 ? isAnsweredBy : null };
}
