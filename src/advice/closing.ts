import type { Policy } from "../config/settings.js";
import { pointsAtProject } from "../diagnose/blame/signs.js";
import type { Cue } from "../diagnose/cues/cue.js";
import { type Diagnosis, type Finding, isBlame, MAX_FINDINGS } from "../diagnose/diagnosis.js";
import { because, type Reason } from "../reasons/reason.js";
import type { IssueContext } from "./advice.js";

/** What stands against a close suggestion: in the report, then in config, then on the issue. Null when nothing does. */
export function objectionToClosing(diagnosis: Diagnosis, policy: Policy, context: IssueContext): Reason | null {
  const doubt = doubtInReport(diagnosis);
  if (doubt) return doubt;
  const barred = diagnosis.findings.find((finding) => !mayClose(finding, policy));
  if (barred) return because("closing-is-off", { verdict: barred.verdict });
  if (context.unfetched) return because("unfetched");
  if (context.uncompared) return because("uncompared");
  return context.keepOpen ? because("looked-after") : null;
}

/** What a reply can hold against closing, short of overturning the diagnosis. */
const RESERVATIONS: readonly Cue[] = ["more-trouble", "disputes-the-verdict", "check-output", "unread-picture"];

function doubtInReport({ findings, cues, turn, unread }: Diagnosis): Reason | null {
  if (unread.length > 0) return because("unread");
  if (findings.length >= MAX_FINDINGS) return because("too-many-findings");
  if (turn !== null && turn !== "fix-confirmed" && turn !== "check-confirms") return because("left-open");
  const isElsewhere = findings.every(({ verdict }) => verdict === "upstream");
  if (!isElsewhere && !findings.every(({ blamed }) => blamed)) return because("unaccounted");
  // The reporter has said that it is solved, which outweighs any doubt but further trouble.
  if (turn === "fix-confirmed") return cues.includes("more-trouble") ? because("more-trouble") : null;

  const open = findings.find(({ blamed, closable }) => blamed && !closable);
  if (open && !open.explanation?.closable) return because("not-closable");
  if (open) return because(open.explanation?.kind === "fixed" ? "maybe-not-older" : "not-sure-enough");
  // Frames alone are slight evidence, which any cue outweighs.
  const isByFrames = findings.some(({ blamed }) => !blamed);
  const cue = cues.find((one) => RESERVATIONS.includes(one) || (isByFrames && pointsAtProject(one)));
  return cue ? because(cue) : null;
}

function mayClose({ verdict, explanation }: Finding, { config, ownSignatures }: Policy): boolean {
  if (config.suggestClose.includes(verdict)) return true;
  if (isBlame(verdict) || config.suggestClose.length === 0) return false;
  // To write a closable signature for a known upstream bug is to opt in for that bug.
  return explanation?.kind === "upstream" && explanation.closable && ownSignatures.has(explanation.id);
}
