import { isDeepStrictEqual } from "node:util";
import { advise } from "../advice/advise.js";
import { hasMarker } from "../comment/marker.js";
import type { Settings } from "../config/settings.js";
import { exclusion, threadExclusion } from "../lifecycle/decisions.js";
import type { IssueState } from "../lifecycle/issue.js";
import { type Plan, planIssue } from "../lifecycle/plan.js";
import { followRenames } from "../lifecycle/renames.js";
import type { Case, CommentMode } from "../lifecycle/situation.js";
import { because, type Reason } from "../reasons/reason.js";
import { type Result, toResult } from "../result/result.js";
import type { GitHubClient } from "./api/client.js";
import { GitHubError } from "./api/error.js";
import { isSameRepo, unlessMissing } from "./api/request.js";
import { findDeletion } from "./deletion.js";
import type { IssueRef } from "./events.js";
import { type Evidence, type EvidenceOptions, gatherEvidence, groundsOf } from "./read/evidence.js";
import { currentName, readComments, readIssue, readThread } from "./read/issue.js";
import { readSettings } from "./read/settings.js";
import { applyWrites, type WriteOptions } from "./write/apply.js";
import { lookUpLabels } from "./write/labels.js";
import { listWrites, type Write } from "./write/writes.js";

export interface TriageOptions extends EvidenceOptions, WriteOptions {
  /** Read from the repository by default. */
  readonly settings?: Settings | undefined;
  /** The login under which the client writes. GitHub is asked by default. */
  readonly botLogin?: string | undefined;
  readonly dryRun?: boolean | undefined;
  readonly comments?: CommentMode | undefined;
}

export interface Outcome {
  readonly issue: IssueRef;
  /** Null when the issue was left alone. */
  readonly result: Result | null;
  /** Why it was left alone: a clause such as `it is closed`. */
  readonly skipped: string | null;
  /** Those made, or in a dry run those that would be. */
  readonly writes: readonly Write[];
  /** Whether this run took back the bot's advice at a maintainer's word. */
  readonly retracted: boolean;
  /** What the run had to do without. */
  readonly warnings: readonly Reason[];
  /** A read failed for now, and the verdict waits for a run that can make it. */
  readonly unfinished: boolean;
}

const GONE = "it does not exist, or the token cannot see it";
const MAX_PASSES = 4;

const isPost = ({ kind }: Write): boolean => kind === "post-comment";

/**
 * Reads an issue afresh and moves it to the state wanted, so a run may be repeated at any time.
 * Throws an InputError for a bad config and a GitHubError, which says whether a retry can help, for the rest.
 */
export async function triageIssue(
  octokit: GitHubClient,
  given: IssueRef,
  options: TriageOptions = {},
): Promise<Outcome> {
  const writes: Write[] = [];
  const outcome = {
    issue: given,
    result: null,
    skipped: null,
    writes,
    retracted: false,
    warnings: [],
    unfinished: false,
  };
  let { settings } = options;
  let last: { readonly state: IssueState; readonly evidence: Evidence } | undefined;
  // People may act while a run is under way. It then starts again from what they did.
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const issue = await unlessMissing(readIssue(octokit, given));
    if (!issue) return { ...outcome, skipped: GONE };
    if (issue.pullRequest) return { ...outcome, skipped: "it is a pull request" };
    const ref = { repo: issue.repo ?? given.repo, number: issue.number };
    if (await wasTransferred(octokit, given, ref))
      return { ...outcome, skipped: `it has moved to ${ref.repo}#${ref.number}` };
    settings ??= await readSettings(octokit, ref.repo);
    const excluded = exclusion(issue, settings.config);
    const state = excluded
      ? null
      : await unlessMissing(readThread(octokit, ref.repo, issue, settings.config, options.botLogin));
    const skipped = state ? threadExclusion(state, settings.config) : (excluded ?? GONE);
    if (!state || skipped) return { ...outcome, skipped };

    const evidence: Evidence =
      last && isDeepStrictEqual(groundsOf(last.state), groundsOf(state))
        ? last.evidence
        : await gatherEvidence(octokit, ref.repo, state, settings, options);
    last = { state, evidence };
    const { plan, needed, warnings } = await prepare(octokit, ref, state, evidence, settings, options);
    // GitHub's list may not show yet what an earlier pass has posted.
    const wanted = writes.some(isPost) ? needed.filter((write) => !isPost(write)) : needed;
    const { made, stop } = options.dryRun
      ? { made: wanted, stop: null }
      : await applyWrites(octokit, ref, state, wanted, options, (warning) => warnings.push(warning));
    writes.push(...made);
    if (stop === "changed") continue;
    if (stop !== null) return { ...outcome, skipped: stop === "locked" ? "it is locked" : GONE };
    const retracted = plan.retracted && writes.length > 0;
    return { ...outcome, result: plan.result, retracted, warnings, unfinished: plan.lostRead?.passing ?? false };
  }
  throw new GitHubError(`Issue #${given.number} changed each time that it was about to be written to.`, "unavailable");
}

/** The plan, and the writes that carry it out with the labels that the repository has. */
async function prepare(
  octokit: GitHubClient,
  ref: IssueRef,
  state: IssueState,
  evidence: Evidence,
  settings: Settings,
  { comments = "usual", edited = false }: TriageOptions,
): Promise<{ plan: Plan; needed: Write[]; warnings: Reason[] }> {
  const policy = { ...settings, config: followRenames(settings.config, state) };
  const deletion = await findDeletion(octokit, ref, state, evidence, policy, edited);
  let found: Case = { ...evidence, deletion, archived: [] };
  for (;;) {
    const plan = planIssue(state, found, policy, comments);
    const { missing, archived } = await lookUpLabels(octokit, ref.repo, plan.adding);
    if (archived.length > 0) {
      found = { ...found, archived: [...found.archived, ...archived] };
      continue;
    }
    const warnings = [
      ...evidence.warnings,
      ...found.failedReads
        .filter((read) => read.passing || !read.affectsVerdict)
        .map(({ source, reason }) => because("could-not-read", { source, reason })),
      ...found.archived.map((name) => because("label-archived", { name })),
    ];
    return {
      plan,
      needed: listWrites(state, plan, missing, Object.values(policy.config.labels)),
      warnings,
    };
  }
}

/** GitHub redirects a read of a transferred issue, and also of every issue of a renamed repository. */
async function wasTransferred(octokit: GitHubClient, asked: IssueRef, found: IssueRef): Promise<boolean> {
  if (asked.number !== found.number) return true;
  return !isSameRepo(asked.repo, found.repo) && !isSameRepo(await currentName(octokit, asked.repo), found.repo);
}

/** What the bot makes of an issue's text, whatever its state and whatever people have decided. It only reads. */
export async function diagnoseIssue(
  octokit: GitHubClient,
  ref: IssueRef,
  options: Pick<TriageOptions, "settings" | "fetch" | "model"> & { warn?(warning: Reason): void } = {},
): Promise<Result> {
  const issue = await readIssue(octokit, ref);
  const repo = issue.repo ?? ref.repo;
  const settings = options.settings ?? (await readSettings(octokit, repo));
  const comments = await readComments(octokit, { repo, number: issue.number });
  // Nothing is written, so whoever shows the marker may pass for the bot.
  const botLogin = comments.find(({ body }) => hasMarker(body))?.author ?? null;
  const thread = { issue, comments, botLogin, events: [], maintainers: new Set<string>(), renames: new Map() };
  const evidence = await gatherEvidence(octokit, repo, thread, settings, {
    ...options,
    afresh: true,
    summarised: true,
  });
  for (const warning of evidence.warnings) options.warn?.(warning);
  return toResult(evidence.diagnosis, advise(evidence.diagnosis, settings, evidence.context));
}
