// Reads all that a plan needs besides the thread: attachments, docs, the model's answer, other issues and look-ups.

import type { Settings } from "../config/settings.js";
import type { Diagnosis, Unread } from "../diagnose/diagnosis.js";
import { repositoryUrlOf } from "../diagnose/ownership/addresses.js";
import { linksToLogs } from "../diagnose/report/log-links.js";
import { readDecisions } from "../lifecycle/decisions.js";
import { findLostFile } from "../lifecycle/failed-reads.js";
import type { EditHistory, IssueState } from "../lifecycle/issue.js";
import type { FailedRead, PlanInput, Trigger } from "../lifecycle/plan-input.js";
import { readPreviousRun } from "../lifecycle/previous-run.js";
import { followRenames } from "../lifecycle/renames.js";
import { type DatedReply, type DatedReport, pastedReport } from "../lifecycle/thread.js";
import type { ModelClient } from "../model/client.js";
import { createProjectDiagnoser, type Diagnose } from "../project-files/diagnoser.js";
import type { FilesLoader } from "../project-files/load.js";
import { sourceFinder } from "../project-files/sources.js";
import { because, type Reason } from "../reasons/reason.js";
import type { GitHubClient } from "./api/client.js";
import { diagnoseWithModel, type ModelOutcome, storedWithoutModel } from "./consult.js";
import { createRepoQueries } from "./lookups/queries.js";
import { lookUp } from "./lookups/read.js";
import { readAnswers } from "./read/answers.js";
import { type FetchOptions, fetchLogFiles, serverOf } from "./read/attachments.js";
import { createIssueSearch, readOtherIssues } from "./read/others.js";
import { pictureLoader } from "./read/pictures.js";
import { githubFilesLoader } from "./read/project-files.js";
import { filesToStore, matchDocsOrStored, readStoredFiles, withStoredLines } from "./stored-files.js";

export interface EvidenceOptions {
  readonly model?: ModelClient | undefined;
  /** Ends a request to the model at once. */
  readonly signal?: AbortSignal | undefined;
  /** For attachments and gists, which are fetched without the token. */
  readonly fetch?: typeof fetch | undefined;
  /** Does all of a run's diagnosing, for a server that keeps it off its main thread. */
  readonly diagnose?: Diagnose | undefined;
  /** The repository's docs and issue templates, for a caller that shares them between runs. */
  readonly loadFiles?: FilesLoader | undefined;
  /** Retry optional reads and wait out their rate limits, as a backfill can afford to. */
  readonly waitOutRateLimits?: boolean | undefined;
  /** The whole result is shown, as in a job summary, so lines that the comment leaves out are looked up too. */
  readonly summarised?: boolean | undefined;
}

/** The half of a plan's input that comes from the thread alone. */
export type ThreadInput = Pick<PlanInput, "state" | "policy" | "trigger" | "previous" | "decisions">;

/** The other half, and what could not be read for it. */
export interface Evidence extends Omit<PlanInput, keyof ThreadInput | "history"> {
  readonly warnings: readonly Reason[];
  /** A later run may be able to do what this one could not. */
  readonly unfinished: boolean;
}

export async function gatherEvidence(
  octokit: GitHubClient,
  repo: string,
  thread: ThreadInput,
  settings: Settings,
  options: EvidenceOptions & { readHistory(): Promise<EditHistory> },
): Promise<Evidence> {
  const { state, previous, decisions } = thread;
  const { model, waitOutRateLimits, summarised = false } = options;
  const { number, author, createdAt } = state.issue;
  const { attachments } = settings.config;
  const adviceRequested = decisions.rerunAt !== "";
  const apiUrl = octokit.request.endpoint.DEFAULTS.baseUrl;
  const repositoryUrl = repositoryUrlOf(repo, state.issue.url, serverOf(apiUrl));
  const storedFiles = readStoredFiles(previous.marker?.kept?.project);
  const loadFiles = options.loadFiles ?? githubFilesLoader(octokit, repo, settings.config, waitOutRateLimits);
  const loadOrRecall = async () => withStoredLines(await loadFiles(), state.issue.body, storedFiles);
  const diagnoser = createProjectDiagnoser(settings, loadOrRecall, options.diagnose);
  const { diagnose } = diagnoser;
  const search = createIssueSearch(octokit, { repo, number, createdAt }, { diagnose, waitOutRateLimits });

  const pasted = { ...pastedReport(state), adviceRequested };
  const downloads: FailedRead[] = [];
  const onFailure = (failure: FailedRead): number => downloads.push(failure);
  const report = attachments ? await withFiles(pasted, { apiUrl, fetch: options.fetch, onFailure }) : pasted;
  const lostFile = findLostFile(downloads, report, previous, adviceRequested);
  const loadPictures = pictureLoader(octokit, { repo, number }, { apiUrl, fetch: options.fetch });
  const { title } = report;
  const findAnswers = (diagnosis: Diagnosis) => readAnswers(search, { title, diagnosis, repositoryUrl });
  const findSources = sourceFinder({
    config: settings.config,
    title,
    repositoryUrl,
    docs: () => diagnoser.files().docs,
    findAnswers,
  });
  const judged: ModelOutcome = model
    ? await diagnoseWithModel(
        { ...thread, report, lostFile },
        {
          model,
          settings,
          diagnose,
          loadPictures,
          findSources,
          signal: options.signal,
          readHistory: options.readHistory,
        },
        () => diagnose(report),
      )
    : { diagnosis: await diagnose(report), stored: storedWithoutModel(previous), missingAnswer: null };
  const { diagnosis } = judged;

  const files = diagnoser.files();
  const docs = matchDocsOrStored(diagnosis, files, repositoryUrl, storedFiles);
  const project = filesToStore(report.body, files, diagnosis, docs);
  // A server that has no such route, or a repository that has no files, needs no warning.
  const lostTemplates = files.failure?.retryable ? files.failure : null;

  const { others, mayHideBurst } = await readOtherIssues(search, diagnosis, settings);
  const unfetched = !attachments && [pasted, ...pasted.replies].some(({ body }) => linksToLogs(body, serverOf(apiUrl)));
  const context = {
    issue: { number, author, createdAt },
    others,
    replies: report.replies,
    unfetched,
    adviceRequested,
    docs,
  };
  const found = await lookUp(createRepoQueries(octokit, repo, waitOutRateLimits), diagnosis, settings, context, {
    summarised,
    stored: previous.marker?.kept?.background,
  });

  // The comment itself names a file that is gone for good, so that needs no warning.
  const failed = [...downloads.filter(({ retryable }) => retryable), ...search.failed, ...found.failed];
  if (lostTemplates) failed.push(lostTemplates);
  return {
    report,
    diagnosis,
    context: found.context,
    kept: {
      ...(judged.stored ? { model: judged.stored } : {}),
      ...(found.stored ? { background: found.stored } : {}),
      ...(project ? { project } : {}),
    },
    lostFile,
    lostSearch: search.failed[0] ?? null,
    lostTemplates,
    mayHideBurst,
    missingAnswer: judged.missingAnswer,
    warnings: [
      ...(judged.failure ? [judged.failure.warning] : []),
      ...failed.map(({ source, reason }) => because("could-not-read", { source, reason })),
      ...files.unmatched.map((place) => because("no-such-docs", { place })),
    ],
    unfinished: Boolean(lostFile?.retryable || judged.failure?.retryable),
  };
}

async function withFiles(report: DatedReport, options: FetchOptions): Promise<DatedReport> {
  const seen = new Set<string>();
  const unread: Unread[] = [];
  const filesOf = async (text: string) => {
    const attached = await fetchLogFiles(text, { ...options, seen });
    unread.push(...attached.unread);
    return attached.files;
  };
  const files = await filesOf(report.body);
  const replies: DatedReply[] = [];
  for (const reply of report.replies) replies.push({ ...reply, files: await filesOf(reply.body) });
  return { ...report, files, replies, unread };
}

export function threadInput(state: IssueState, settings: Settings, trigger: Trigger): ThreadInput {
  const config = followRenames(settings.config, state);
  const previous = readPreviousRun(state, config);
  return {
    state,
    trigger,
    policy: { ...settings, config },
    previous,
    decisions: readDecisions(state, previous, config),
  };
}
