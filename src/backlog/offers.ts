import type { Diagnosis } from "../diagnose/diagnosis.js";
import { isBlame } from "../diagnose/diagnosis.js";
import type { Result } from "../result/result.js";

/** The claims that a fix in the project would prove wrong, the most embarrassing first. */
export const CLAIMS = ["close suggestion", "blame", "pointed upstream", "lead"] as const;

/** What the bot says of an issue's cause. */
export interface Offer {
  readonly claim: (typeof CLAIMS)[number];
  /** Every signature whose advice is given, and not only the first finding's. */
  readonly signatures: readonly string[];
}

/** Whether the bot might name a cause. Only then is it worth a request to learn what closed the issue. */
export function mayOffer({ verdict, findings }: Diagnosis): boolean {
  return verdict === "upstream" || findings.some(({ band }) => band !== "silent");
}

/** Null where neither the comment nor the label names a cause outside the project. */
export function offerIn({ verdict, suggestClose, comment, findings }: Result): Offer | null {
  const isElsewhere = isBlame(verdict) || verdict === "upstream";
  const offered = findings.flatMap(({ explanation, modelAdvice, band, blamed }) => {
    if (modelAdvice && band !== "silent") return "model";
    if (explanation === null || band === "silent") return [];
    return (isElsewhere && blamed) || comment?.includes(explanation.title) ? explanation.id : [];
  });
  if (!isElsewhere && offered.length === 0) return null;
  const unclosed = isBlame(verdict) ? "blame" : isElsewhere ? "pointed upstream" : "lead";
  return { claim: suggestClose ? "close suggestion" : unclosed, signatures: [...new Set(offered)] };
}
