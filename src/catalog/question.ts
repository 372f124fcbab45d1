import type { Catalog } from "./catalog.js";
import { withinContextLimit } from "./condition.js";
import { matchesAny } from "./search/pattern.js";

/** A signature's `ask`: a question for the reporter. */
export interface Question {
  /** Markdown. */
  readonly text: string;
  /** Null if the signature has no `answeredBy`. Any reply then counts as the answer. */
  readonly isAnsweredBy: ((lines: readonly string[]) => boolean) | null;
}

/** The `ask` of the signature `explainedBy`, or else of the best signature of kind `question` that matches the line. */
export function questionOn(catalog: Catalog, line: string, explainedBy: string | undefined): Question | null {
  const { signature } =
    catalog
      .hitsOn(line)
      .find(({ signature: one }) => one.kind === "question" || (one.id === explainedBy && "ask" in one)) ?? {};
  if (!signature || !("ask" in signature) || signature.ask === undefined) return null;
  const { ask, answeredBy } = signature;
  const isAnsweredBy = (lines: readonly string[]): boolean =>
    answeredBy.some((pattern) => matchesAny(signature, pattern, withinContextLimit(lines)));
  return { text: ask, isAnsweredBy: answeredBy.length > 0 ? isAnsweredBy : null };
}
