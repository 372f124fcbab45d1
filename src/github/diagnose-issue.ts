import { advise } from "../advice/advise.js";
import { hasMarker } from "../comment/marker.js";
import type { Settings } from "../config/settings.js";
import type { Reason } from "../reasons/reason.js";
import { type Result, toResult } from "../result/result.js";
import type { GitHubClient } from "./api/client.js";
import type { IssueRef } from "./events.js";
import { type EvidenceOptions, gatherEvidence, threadInput } from "./evidence.js";
import { NO_HISTORY } from "./read/history.js";
import { readComments, readIssue } from "./read/issue.js";
import { readSettings } from "./read/settings.js";

interface DiagnoseOptions extends Pick<EvidenceOptions, "fetch" | "model"> {
  /** Read from the repository by default. */
  readonly settings?: Settings | undefined;
  warn?(warning: Reason): void;
}

/** What the bot makes of an issue's text, whatever its state and whatever people have decided. It only reads. */
export async function diagnoseIssue(
  octokit: GitHubClient,
  ref: IssueRef,
  options: DiagnoseOptions = {},
): Promise<Result> {
  const issue = await readIssue(octokit, ref);
  const repo = issue.repo ?? ref.repo;
  const settings = options.settings ?? (await readSettings(octokit, repo));
  const comments = await readComments(octokit, { repo, number: issue.number });
  // Nothing is written, so it does no harm to take whoever shows the marker for the bot.
  const botLogin = comments.find(({ body }) => hasMarker(body))?.author ?? null;
  const state = { issue, comments, botLogin, events: [], maintainers: new Set<string>(), renames: new Map() };
  // Earlier runs and people's decisions are read from an empty thread, so that neither has any effect.
  const fresh = threadInput(
    { ...state, issue: { ...issue, locked: false, assigned: false }, comments: [] },
    settings,
    "manual-run",
  );
  const evidence = await gatherEvidence(octokit, repo, { ...fresh, state }, settings, {
    ...options,
    summarised: true,
    readHistory: async () => NO_HISTORY,
  });
  for (const warning of evidence.warnings) options.warn?.(warning);
  return toResult(evidence.diagnosis, advise(evidence.diagnosis, settings, evidence.context));
}
