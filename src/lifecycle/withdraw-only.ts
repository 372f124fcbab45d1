// Once a maintainer has taken an issue on, the bot may take back what it said but adds nothing.

import type { Allowed } from "../advice/advice.js";
import { BRIEF_HEADING } from "../comment/brief.js";
import { OWN_BURST } from "../comment/history.js";
import type { Claims } from "../comment/marker.js";
import { UNADVISED } from "../comment/notes.js";
import type { Config } from "../config/config.js";
import type { Diagnosis, Finding } from "../diagnose/diagnosis.js";
import { isBlame } from "../diagnose/diagnosis.js";
import { hasLabel } from "./issue.js";

/** The diagnosis without any blame, explanation or question that the comment does not hold already. */
export function withoutNews(diagnosis: Diagnosis, said: Claims, config: Config): Diagnosis {
  const isNews = ({ signature, upstream }: Finding): boolean =>
    signature === null ? upstream !== null && said.verdict !== "upstream" : !said.signatures.includes(signature);
  const pointsAway = isBlame(diagnosis.verdict) || diagnosis.verdict === "upstream";
  const pointsAnew = pointsAway && (diagnosis.verdict !== said.verdict || diagnosis.findings.some(isNews));
  return {
    ...diagnosis,
    ...(pointsAnew ? { verdict: "unknown" } : {}),
    findings: diagnosis.findings.map((finding) =>
      isNews(finding) ? { ...finding, signature: null, explanation: null, upstream: null } : finding,
    ),
    needs: hasLabel(said.labels, config.labels["needs-info"]) ? diagnosis.needs : [],
  };
}

// #12
const ISSUE_NUMBER = /#(\d{1,9})\b/g;

/** The other lines that the comment holds already. */
export function allowedLines(text: string, said: Claims, config: Config): Allowed {
  return {
    request: hasLabel(said.labels, config.labels["needs-info"]),
    brief: text.includes(BRIEF_HEADING),
    burst: text.includes(OWN_BURST),
    unadvised: Object.values(UNADVISED).some((line) => text.includes(line)),
    issues: [...text.matchAll(ISSUE_NUMBER)].map(([, number]) => Number(number)),
  };
}

/** Whether there is nothing to take back. */
export function stillHolds(said: Claims, now: Claims): boolean {
  return (
    ["unknown", "none", now.verdict].includes(said.verdict) &&
    said.suggestClose === now.suggestClose &&
    said.labels.every((name) => hasLabel(now.labels, name)) &&
    said.signatures.every((id) => now.signatures.includes(id))
  );
}
