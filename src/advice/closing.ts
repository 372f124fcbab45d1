import type { Policy } from "../config/settings.js";
import { type Diagnosis, type Finding, isBlame } from "../diagnose/diagnosis.js";
import { because, type Reason } from "../reasons/reason.js";
import type { IssueContext } from "./advice.js";

/** What stands against a close suggestion: in the report, then in config, then on the issue. Null when nothing does. */
export function objectionToClosing(diagnosis: Diagnosis, policy: Policy, context: IssueContext): Reason | null {
  if (diagnosis.keepOpen) return diagnosis.keepOpen;
  const barred = diagnosis.findings.find((finding) => !configAllowsClosing(finding, policy));
  if (barred) return because("closing-is-off", { verdict: barred.verdict });
  if (context.unfetched) return because("unfetched");
  return context.keepOpen ?? null;
}

function configAllowsClosing({ verdict, explanation }: Finding, { config, ownSignatures }: Policy): boolean {
  if (config.suggestClose.includes(verdict)) return true;
  if (isBlame(verdict) || config.suggestClose.length === 0) return false;
  // A maintainer who writes a closable signature for a known upstream bug has opted in for that bug.
  return explanation?.kind === "upstream" && explanation.closable && ownSignatures.has(explanation.id);
}
