import type { Settings } from "../../config/settings.js";
import { diagnose } from "../../diagnose/diagnose.js";
import type { Diagnosis, Reply, Report, Unread } from "../../diagnose/diagnosis.js";
import { linksToLogs } from "../../diagnose/report/log-links.js";
import { lastCommand } from "../../lifecycle/decisions.js";
import type { FailedRead } from "../../lifecycle/failed-reads.js";
import type { IssueState } from "../../lifecycle/issue.js";
import type { Case } from "../../lifecycle/situation.js";
import { markerOn, reporterReplies } from "../../lifecycle/thread.js";
import type { Reason } from "../../reasons/reason.js";
import type { GitHubClient } from "../api/client.js";
import { openArchive } from "../lookups/archive.js";
import { readBackground } from "../lookups/read.js";
import { type Consulting, weigh } from "../opinion.js";
import { type FetchOptions, fetchLogFiles, serverOf } from "./attachments.js";
import { type OptionalReads, startOptionalReads } from "./optional-reads.js";
import { readOtherIssues } from "./others.js";

export interface EvidenceOptions extends Pick<Consulting, "model" | "edited" | "afresh"> {
  /** For attachments and gists, which are fetched without the token. */
  readonly fetch?: typeof fetch | undefined;
  /** Does all of a run's diagnosing, for a server that keeps it off its main thread. */
  readonly diagnose?: ((report: Report) => Promise<Diagnosis>) | undefined;
  /** Retry optional reads and wait out their rate limits, as a backfill can afford to. */
  readonly waitOutRateLimits?: boolean | undefined;
  /** The whole result is shown, as in a job summary, so lines that the comment leaves out are looked up too. */
  readonly summarised?: boolean | undefined;
}

export interface Evidence extends Omit<Case, "deletion" | "archived"> {
  /** With its files. */
  readonly report: Report;
  readonly warnings: readonly Reason[];
  examine(report: Report): Promise<Diagnosis>;
}

/** What the reporter wrote, without the files. */
function pastedReport(thread: IssueState) {
  const { title, body, association } = thread.issue;
  return { title, body, association, replies: reporterReplies(thread) };
}

/** All of a thread that its evidence depends on. */
export function groundsOf(thread: IssueState) {
  return { pasted: pastedReport(thread), rerunRequested: lastCommand(thread)?.command === "rerun" };
}

/** Diagnoses all that the reporter wrote and attached, and looks for other issues like it. */
export async function gatherEvidence(
  octokit: GitHubClient,
  repo: string,
  thread: IssueState,
  settings: Settings,
  options: EvidenceOptions,
): Promise<Evidence> {
  const { number, author, createdAt } = thread.issue;
  const reads = startOptionalReads(markerOn(thread)?.kept);
  const { pasted, rerunRequested } = groundsOf(thread);
  const { attachments } = settings.config;
  const fetching = { apiUrl: octokit.request.endpoint.DEFAULTS.baseUrl, fetch: options.fetch, seen: new Set<string>() };
  const whole = attachments ? await withFiles(pasted, fetching, reads) : pasted;
  const examine = options.diagnose ?? (async (one: Report) => diagnose(one, settings.catalog, settings.project));
  const { report, diagnosis, warnings } = await weigh(whole, {
    ...options,
    octokit,
    repo,
    thread,
    settings,
    reads,
    examine,
  });
  const looking = { reads, examine, waitOutRateLimits: options.waitOutRateLimits };
  const { others, mayHideBurst } = await readOtherIssues(
    octokit,
    { repo, number, createdAt },
    diagnosis,
    settings,
    looking,
  );
  const server = serverOf(fetching.apiUrl);
  const unfetched = !attachments && [pasted, ...pasted.replies].some(({ body }) => linksToLogs(body, server));
  const known = { issue: { number, author, createdAt }, others, unfetched, rerunRequested };
  const archive = openArchive(octokit, repo, options.waitOutRateLimits);
  const inquiry = { archive, reads, diagnosis, context: known, policy: settings, summarised: options.summarised };
  const context = { ...known, ...(await readBackground(inquiry)) };
  const kept = Object.keys(reads.kept).length > 0 ? reads.kept : undefined;
  return { report, examine, diagnosis, context, mayHideBurst, failedReads: reads.failed, kept, warnings };
}

async function withFiles(
  report: ReturnType<typeof pastedReport>,
  options: FetchOptions,
  reads: OptionalReads,
): Promise<Report> {
  const unread: Unread[] = [];
  const failed: FailedRead[] = [];
  const filesOf = async (text: string, since?: string) => {
    const onFailure: FetchOptions["onFailure"] = (failure) => failed.push({ ...failure, affectsVerdict: true, since });
    const attached = await fetchLogFiles(text, { ...options, onFailure });
    unread.push(...attached.unread);
    return attached.files;
  };
  const files = await filesOf(report.body);
  const replies: Reply[] = [];
  for (const reply of report.replies) replies.push({ ...reply, files: await filesOf(reply.body, reply.createdAt) });
  // The count also makes the comment newer than each file that it has seen, even one that changed nothing else.
  const count = [...files, ...replies.flatMap((reply) => reply.files ?? [])].length;
  if (count > 0) reads.kept.files = count;
  reads.failed.push(...failed.map((read) => ({ ...read, wasRead: count < Number(reads.earlier.files) })));
  return { ...report, files, replies, unread };
}
