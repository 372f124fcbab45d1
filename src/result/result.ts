import type { Advice } from "../advice/advice.js";
import { renderComment } from "../comment/render.js";
import type { Diagnosis, Finding } from "../diagnose/diagnosis.js";
import { asClause, asSentence } from "../reasons/reason.js";

export type WordedFinding = Finding<string>;

/** What the CLI prints as JSON, and the Action gives as its `diagnosis` output. */
export interface Result
  extends Pick<
      Advice,
      "verdict" | "suggestClose" | "precedents" | "docs" | "components" | "owners" | "brief" | "needs" | "missing"
    >,
    Pick<Diagnosis, "traced" | "facts" | "turn" | "secrets" | "unread"> {
  /** The first finding's estimate. Null if there is no finding. */
  readonly estimate: number | null;
  /** The version of the project that the reporter runs. */
  readonly version: string | null;
  /** The numbers of `precedents`. */
  readonly related: readonly number[];
  readonly labels: readonly string[];
  /** Markdown without the marker; null for silence. */
  readonly comment: string | null;
  readonly findings: readonly WordedFinding[];
  readonly reasons: readonly string[];
}

function inWords(finding: Finding): WordedFinding {
  const contenders = finding.contenders.map((contender) => ({ ...contender, reason: asClause(contender.reason) }));
  return { ...finding, blockers: finding.blockers.map(asClause), contenders };
}

/** Puts the reasons and the comment in words. Until this step they are plain data. */
export function toResult(diagnosis: Diagnosis, advice: Advice): Result {
  return {
    verdict: advice.verdict,
    suggestClose: advice.suggestClose,
    labels: advice.labels.map(({ name }) => name),
    comment: renderComment(advice),
    findings: diagnosis.findings.map(inWords),
    facts: diagnosis.facts,
    reasons: advice.reasons.map(asSentence),
    related: advice.precedents.map(({ number }) => number),
    turn: diagnosis.turn,
    needs: advice.needs,
    secrets: diagnosis.secrets,
    unread: diagnosis.unread,
    estimate: diagnosis.findings[0]?.estimate ?? null,
    traced: diagnosis.traced,
    components: advice.components,
    version: diagnosis.facts.project ?? null,
    precedents: advice.precedents,
    brief: advice.brief,
    missing: advice.missing,
    owners: advice.owners,
    docs: advice.docs,
  };
}
