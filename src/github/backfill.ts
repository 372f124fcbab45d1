// Triage for the issues that were open before the bot came. It keeps no record of its own: an issue that is done needs
// no writes, so running it again goes on where it stopped.
import { setTimeout as delay } from "node:timers/promises";
import { hasLabel } from "../advice/label-names.js";
import { VERDICT_ROLES } from "../config/labels.js";
import type { Settings } from "../config/settings.js";
import { linksToLogs } from "../diagnose/report/log-links.js";
import { exclusion } from "../lifecycle/decisions.js";
import type { Issue } from "../lifecycle/issue.js";
import { triage } from "../result/triage.js";
import { readRecentWrites, waitForBudget } from "./api/budget.js";
import type { GitHubClient, Wait } from "./api/client.js";
import { ACTIONS_LOGIN, askBotLogin } from "./read/accounts.js";
import { serverOf } from "./read/attachments.js";
import { type IssueFilter, listIssues } from "./read/list.js";
import { githubFilesLoader } from "./read/project-files.js";
import { type Outcome, type TriageOptions, triageIssue } from "./run.js";

export interface BackfillOptions extends Pick<TriageOptions, "botLogin" | "fetch" | "model"> {
  readonly settings: Settings;
  /** Post comments as well as labels. */
  readonly comments?: boolean | undefined;
  /** Stops after the current issue. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((outcome: Outcome) => void) | undefined;
}

export interface ApplyOptions extends BackfillOptions {
  /** What to do when the hour's writes are used up. `wait` by default. */
  readonly whenSpent?: "wait" | "stop" | undefined;
  readonly onWait?: ((wait: Wait) => void) | undefined;
  readonly clock?: { now(): number; sleep(milliseconds: number): Promise<void> } | undefined;
}

export interface Backfill {
  readonly done: readonly Outcome[];
  /** How many of the previewed issues are left for another run. */
  readonly remaining: number;
}

/** The open issues that a backfill would change, each with its writes. It only reads. */
export async function previewBackfill(
  octokit: GitHubClient,
  repo: string,
  options: BackfillOptions & { readonly filter?: IssueFilter | undefined },
): Promise<Outcome[]> {
  const preview: Outcome[] = [];
  if (options.filter?.state === "closed") return preview;
  const botLogin = options.botLogin ?? (await askBotLogin(octokit)) ?? undefined;
  const shared = triageOptions(octokit, repo, options);
  for await (const issue of listIssues(octokit, repo, { ...options.filter, state: "open" })) {
    if (options.signal?.aborted) break;
    if (!mayNeedWrites(issue, options, serverOf(octokit.request.endpoint.DEFAULTS.baseUrl))) continue;
    const ref = { repo, number: issue.number };
    const outcome = await triageIssue(octokit, ref, { ...shared, botLogin, dryRun: true });
    if (outcome.writes.length > 0) preview.push(outcome);
    options.onProgress?.(outcome);
  }
  return preview;
}

/** Carries out a preview. Each issue is read again first, as people may have acted on it since. */
export async function applyBackfill(
  octokit: GitHubClient,
  preview: readonly Outcome[],
  options: ApplyOptions,
): Promise<Backfill> {
  const { signal, clock = { now: Date.now, sleep: (ms: number) => delay(ms, undefined, { signal }) } } = options;
  const done: Outcome[] = [];
  if (!preview[0]) return { done, remaining: 0 };
  const botLogin = options.botLogin ?? (await askBotLogin(octokit)) ?? undefined;
  const times = await readRecentWrites(octokit, preview[0].issue.repo, botLogin ?? ACTIONS_LOGIN, clock.now());
  const shared = triageOptions(octokit, preview[0].issue.repo, options);
  const beforeWrite = async (): Promise<void> => void times.push(clock.now());
  try {
    for (const { issue, writes } of preview) {
      // Wait before reading the issue, so that no write is based on what the issue looked like an hour ago.
      const milliseconds = waitForBudget(times, writes.length, clock.now());
      if (signal?.aborted || (milliseconds > 0 && options.whenSpent === "stop")) break;
      if (milliseconds > 0) {
        options.onWait?.({ reason: "write-budget", milliseconds });
        await clock.sleep(milliseconds);
      }
      const outcome = await triageIssue(octokit, issue, { ...shared, botLogin, beforeWrite });
      done.push(outcome);
      options.onProgress?.(outcome);
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
  return { done, remaining: preview.length - done.length };
}

function triageOptions(octokit: GitHubClient, repo: string, options: BackfillOptions): TriageOptions {
  const { settings, comments, fetch, model, signal } = options;
  const loadFiles = githubFilesLoader(octokit, repo, settings.config, true);
  return {
    settings,
    loadFiles,
    fetch,
    model,
    signal,
    waitOutRateLimits: true,
    trigger: comments ? "comment-backfill" : "label-backfill",
  };
}

/** A quick test on the listing alone. It spares several requests for each issue that is done or shows no failure. */
function mayNeedWrites(issue: Issue, { settings, comments }: BackfillOptions, server: string | undefined): boolean {
  if (exclusion(issue, settings.config) !== null) return false;
  if (VERDICT_ROLES.some((role) => hasLabel(issue.labels, settings.config.labels[role]))) return comments === true;
  if (issue.commentCount > 0 || linksToLogs(issue.body, server)) return true;
  const result = triage({ title: issue.title, body: issue.body }, settings);
  // The docs have not been read yet, and may quote a failure that gets neither a label nor advice.
  return result.labels.length > 0 || result.comment !== null || (comments === true && result.findings.length > 0);
}
