// Without a comment there is no marker, and only times can tell what the bot has already seen.

import { SCREENSHOT } from "../diagnose/consultation/screenshots.js";
import type { Finding } from "../diagnose/diagnosis.js";
import { holdsPicture } from "../diagnose/report/pictures.js";
import { type Issue, latest } from "./issue.js";
import type { PlanInput } from "./plan-input.js";
import type { DatedReport } from "./thread.js";

/** Long enough for a quick follow-up, or for another workflow's label, to land before the bot's run starts. */
const RECENT_MS = 90_000;

/**
 * Whether nothing much later has happened on the issue. A run that adds no label leaves no trace, so a command or a
 * post is taken as handled once the issue has moved on from it.
 */
export function isRecent(time: string, { updatedAt }: Issue): boolean {
  return time !== "" && Date.parse(updatedAt) - Date.parse(time) <= RECENT_MS;
}

/** When the reply that shows this finding was last written. Undefined for a finding in the opening report. */
export function repliedAt({ source, later }: Finding, { replies }: DatedReport): string | undefined {
  const shown = replies.findLast(
    (reply) =>
      reply.source === source ||
      reply.files?.some(({ name }) => name === source) ||
      (source === SCREENSHOT && holdsPicture(reply.body)),
  );
  return later ? shown?.updatedAt : undefined;
}

/** When the evidence last changed, by an edit or by a reply that shows a failure. Empty if it never has. */
export function evidenceChangedAt(input: Pick<PlanInput, "diagnosis" | "report" | "history">): string {
  const { diagnosis, report, history } = input;
  return latest(history.editedAt, ...diagnosis.findings.map((finding) => repliedAt(finding, report)));
}

export function hasRepliedSince(time: string, { replies }: DatedReport): boolean {
  return replies.some(({ updatedAt }) => updatedAt >= time);
}
