import type { Advice } from "../advice/advice.js";
import { partsOfKind } from "../advice/parts.js";
import { pointsAway } from "../advice/select-findings.js";
import { type Diagnosis, isBlame } from "../diagnose/diagnosis.js";

/** The claims that a fix in the project would prove wrong, the most embarrassing first. The CSV holds these values. */
export const CLAIMS = ["close suggestion", "blame", "pointed upstream", "lead"] as const;

/** Stands in a list of signatures for any advice that a model wrote. */
export const MODEL = "model";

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
export function offerIn({ findings }: Diagnosis, { verdict, suggestClose, parts }: Advice): Offer | null {
  const isElsewhere = pointsAway(verdict);
  const explained = partsOfKind(parts, "advice", "earlier-advice").map(({ finding }) => finding);
  const offered = findings
    .filter((finding) => finding.band !== "silent" && (explained.includes(finding) || (isElsewhere && finding.blamed)))
    .flatMap(({ modelAdvice, signature }) => (modelAdvice ? MODEL : (signature ?? [])));
  if (!isElsewhere && offered.length === 0) return null;
  const unclosed = isBlame(verdict) ? "blame" : isElsewhere ? "pointed upstream" : "lead";
  return { claim: suggestClose ? "close suggestion" : unclosed, signatures: [...new Set(offered)] };
}

/** A claim in the words of the comment, for the text report and the page. */
export function claimName({ claim }: Offer): string {
  return claim === "lead" ? "possible cause" : claim;
}
