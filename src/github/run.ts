import { isDeepStrictEqual } from "node:util";
import { partsOfKind } from "../advice/parts.js";
import type { Settings } from "../config/settings.js";
import { commandWarnings, exclusion, threadExclusion } from "../lifecycle/decisions.js";
import type { EditHistory } from "../lifecycle/issue.js";
import { type Plan, planIssue } from "../lifecycle/plan.js";
import type { Trigger } from "../lifecycle/plan-input.js";
import { quotesRemovedText } from "../lifecycle/posting.js";
import { needsHistory } from "../lifecycle/restraint.js";
import { pastedReport } from "../lifecycle/thread.js";
import type { FilesLoader } from "../project-files/load.js";
import { because, type Reason } from "../reasons/reason.js";
import type { Result } from "../result/result.js";
import type { GitHubClient } from "./api/client.js";
import { GitHubError } from "./api/error.js";
import { isSameRepo, unlessMissing } from "./api/request.js";
import type { IssueRef } from "./events.js";
import { type Evidence, type EvidenceOptions, gatherEvidence, type ThreadInput, threadInput } from "./evidence.js";
import { ACTIONS_LOGIN, askBotLogin } from "./read/accounts.js";
import { NO_HISTORY, readHistory } from "./read/history.js";
import { currentName, readIssue, readThread } from "./read/issue.js";
import { githubFilesLoader } from "./read/project-files.js";
import { readSettings } from "./read/settings.js";
import { revisitBurst } from "./revisit-burst.js";
import { applyWrites, type WriteOptions } from "./write/apply.js";
import { lookUpLabels } from "./write/labels.js";
import { listWrites, type Write } from "./write/writes.js";

export interface TriageOptions extends EvidenceOptions, WriteOptions {
  /** Read from the repository by default. */
  readonly settings?: Settings | undefined;
  /** The login under which the client writes. GitHub is asked by default. */
  readonly botLogin?: string | undefined;
  readonly dryRun?: boolean | undefined;
  readonly trigger?: Trigger | undefined;
  /** An edit of the issue started this run. */
  readonly edited?: boolean | undefined;
}

export interface Outcome {
  readonly issue: IssueRef;
  /** Null when the issue was left alone. */
  readonly result: Result | null;
  /** Why it was left alone: a clause such as `it is closed`. */
  readonly skipped: string | null;
  /** The writes that were made, or that a dry run would have made. */
  readonly writes: readonly Write[];
  /** Whether this run took back the bot's advice because a maintainer retracted it. */
  readonly retracted: boolean;
  /** The other issues of a burst whose blame this run took back. */
  readonly revisited: readonly number[];
  /** What the run had to do without. */
  readonly warnings: readonly Reason[];
  /** A download, the model or a write to another issue failed for now, so the run should be repeated later. */
  readonly unfinished: boolean;
}

const GONE = "it does not exist, or the token cannot see it";
const MAX_PASSES = 4;

const isPost = ({ kind }: Write): boolean => kind === "post-comment";

/**
 * Reads an issue afresh and moves it to the state wanted, so a run may be repeated at any time.
 * Throws an InputError for a bad config. Anything else is a GitHubError, which says whether a retry can help.
 */
export async function triageIssue(octokit: GitHubClient, ref: IssueRef, options: TriageOptions = {}): Promise<Outcome> {
  const { outcome, plan, repo, settings, loadFiles } = await bringUpToDate(octokit, ref, options);
  const burst = plan?.advice.burst;
  // A backfill comes to every issue by itself.
  const isBackfill = options.trigger === "label-backfill" || options.trigger === "comment-backfill";
  if (!burst?.withholdsBlame || !settings || options.dryRun || isBackfill) return outcome;

  const forOthers = { ...options, settings, loadFiles, trigger: "event", edited: false, summarised: false } as const;
  const { revisited, warnings, unfinished } = await revisitBurst(octokit, repo, burst, settings, async (other) => {
    return (await bringUpToDate(octokit, other, forOthers)).outcome.writes.length > 0;
  });
  return {
    ...outcome,
    revisited,
    warnings: [...outcome.warnings, ...warnings],
    unfinished: outcome.unfinished || unfinished,
  };
}

async function bringUpToDate(
  octokit: GitHubClient,
  given: IssueRef,
  options: TriageOptions,
): Promise<{ outcome: Outcome; repo: string; plan?: Plan; settings?: Settings; loadFiles?: FilesLoader }> {
  const writes: Write[] = [];
  const untouched = { issue: given, result: null, skipped: null, writes, retracted: false, revisited: [] };
  const skip = (skipped: string) => ({
    outcome: { ...untouched, skipped, warnings: [], unfinished: false },
    repo: given.repo,
  });
  let { settings, loadFiles } = options;
  let last: { readonly reporterInput: unknown; readonly evidence: Evidence } | undefined;

  // People may act while a run is under way. It then starts again from what they did.
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const issue = await unlessMissing(readIssue(octokit, given));
    if (!issue) return skip(GONE);
    if (issue.pullRequest) return skip("it is a pull request");
    const ref = { repo: issue.repo ?? given.repo, number: issue.number };
    if (await wasTransferred(octokit, given, ref)) return skip(`it has moved to ${ref.repo}#${ref.number}`);
    settings ??= await readSettings(octokit, ref.repo);
    loadFiles ??= githubFilesLoader(octokit, ref.repo, settings.config, options.waitOutRateLimits);
    const excluded = exclusion(issue, settings.config);
    if (excluded && issue.commentCount === 0) return skip(excluded);
    const state = await unlessMissing(readThread(octokit, ref.repo, issue, settings.config, options.botLogin));
    const skipped = state && threadExclusion(state, settings.config);
    if (!state || skipped) return skip(skipped ?? GONE);

    const thread = threadInput(state, settings, options.trigger ?? "event");
    let reading: Promise<EditHistory> | undefined;
    const readOnce = (): Promise<EditHistory> => (reading ??= readHistory(octokit, ref.repo, state, options.edited));
    // If the reporter has changed anything, all the evidence is gathered again, and a model's answer is discarded.
    const reporterInput = [pastedReport(state), thread.decisions.rerunAt];
    const evidence: Evidence =
      last && isDeepStrictEqual(last.reporterInput, reporterInput)
        ? last.evidence
        : await gatherEvidence(octokit, ref.repo, thread, settings, { ...options, loadFiles, readHistory: readOnce });
    last = { reporterInput, evidence };
    const history = needsHistory({ ...thread, ...evidence }) ? await readOnce() : NO_HISTORY;
    const plan = planIssue({ ...thread, ...evidence, history });
    if (excluded && !quotesRemovedText({ ...thread, ...evidence }, plan.comment, options.edited ?? false))
      return skip(excluded);

    const { missing, archived } = await lookUpLabels(octokit, ref.repo, plan.adding);
    const adding = plan.adding.filter(({ name }) => !archived.includes(name));
    const needed = listWrites(state, { ...plan, adding }, missing, thread.policy.config);
    // GitHub's list of comments may not show yet what an earlier pass has posted.
    const wanted = writes.some(isPost) ? needed.filter((write) => !isPost(write)) : needed;
    const warnings = [
      ...evidence.warnings,
      ...commandWarnings(state),
      ...archived.map((name) => because("label-archived", { name })),
      ...(await teamWarnings(octokit, plan, thread)),
    ];
    const { made, stop } = options.dryRun
      ? { made: wanted, stop: null }
      : await applyWrites(octokit, ref, state, wanted, options, (warning) => warnings.push(warning));
    writes.push(...made);
    if (stop === "changed") continue;
    if (stop !== null) return skip(stop === "locked" ? "it is locked" : GONE);

    const result = { ...plan.result, labels: plan.result.labels.filter((name) => !archived.includes(name)) };
    const retracted = plan.advice.retracted && writes.length > 0;
    const outcome = { ...untouched, result, retracted, warnings, unfinished: evidence.unfinished };
    return { outcome, plan, repo: ref.repo, settings, loadFiles };
  }
  throw new GitHubError(`Issue #${given.number} changed each time that it was about to be written to.`, "unavailable");
}

/** The workflow's own token cannot see an organisation's teams, so GitHub shows its mention of one as plain text. */
async function teamWarnings(octokit: GitHubClient, plan: Plan, { state, previous }: ThreadInput): Promise<Reason[]> {
  const teams = partsOfKind(plan.advice.parts, "mention").filter(({ id }) => id.includes("/"));
  if (teams.length === 0 || previous.marker?.owners) return [];
  const login = state.botLogin ?? (await askBotLogin(octokit)) ?? ACTIONS_LOGIN;
  return login === ACTIONS_LOGIN ? teams.map(({ id }) => because("team-not-notified", { team: id })) : [];
}

/** GitHub redirects a read of a transferred issue, and also of every issue of a renamed repository. */
async function wasTransferred(octokit: GitHubClient, asked: IssueRef, found: IssueRef): Promise<boolean> {
  if (asked.number !== found.number) return true;
  return !isSameRepo(asked.repo, found.repo) && !isSameRepo(await currentName(octokit, asked.repo), found.repo);
}
