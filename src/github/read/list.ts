import * as z from "zod";
import type { Issue } from "../../lifecycle/issue.js";
import type { GitHubClient } from "../api/client.js";
import { all, each, inRepo, isSameRepo } from "../api/request.js";
import { issueSchema } from "../api/responses.js";
import type { IssueRef } from "../events.js";
import { atIssue, ISSUE, readIssue } from "./issue.js";

export interface IssueFilter {
  /** `open` by default. */
  readonly state?: "open" | "closed" | "all" | undefined;
  /** Only issues updated at or after this ISO 8601 time. */
  readonly since?: string | undefined;
  /** Only issues that have all of these. */
  readonly labels?: readonly string[] | undefined;
  readonly limit?: number | undefined;
}

export interface Fix {
  readonly kind: "commit" | "pull-request";
  /** A short hash, or `#12`. */
  readonly name: string;
}

/** A pull request that was merged within this time of an issue's closing is taken to have fixed it. */
const MERGE_TO_CLOSE_MS = 5 * 60_000;

const timelineSchema = z.object({
  event: z.string().optional(),
  created_at: z.string().nullish(),
  commit_id: z.string().nullish(),
  commit_url: z.string().nullish(),
  source: z
    .object({
      issue: z
        .object({
          number: z.number(),
          html_url: z.string(),
          pull_request: z.object({ merged_at: z.string().nullish() }).nullish(),
        })
        .optional(),
    })
    .nullish(),
});

/** A repository's issues, newest first, without pull requests. The client waits out rate limits and reports the waits. */
export async function* listIssues(
  octokit: GitHubClient,
  repo: string,
  filter: IssueFilter = {},
): AsyncGenerator<Issue> {
  const { state = "open", since, labels = [], limit = Number.POSITIVE_INFINITY } = filter;
  const query = { ...inRepo(repo), state, since, labels: labels.join(",") || undefined };
  let left = limit;
  if (left <= 0) return;
  for await (const issue of each(octokit, "GET /repos/{owner}/{repo}/issues", query, issueSchema)) {
    if (issue.pullRequest) continue;
    yield issue;
    if (--left <= 0) return;
  }
}

/**
 * The repository's own commit or pull request that fixed an issue. REST names the commit that closed an issue, but not
 * the pull request, which is recognised by when it was merged.
 */
export async function closedBy(octokit: GitHubClient, ref: IssueRef): Promise<Fix | null> {
  const timeline = await all(each(octokit, `GET ${ISSUE}/timeline`, atIssue(ref), timelineSchema));
  const closing = timeline.findLast(({ event }) => event === "closed" || event === "reopened");
  if (closing?.event !== "closed") return null;
  const merged = timeline
    .flatMap(({ source }) => source?.issue ?? [])
    .filter(({ pull_request }) => {
      const gap = Date.parse(closing.created_at ?? "") - Date.parse(pull_request?.merged_at ?? "");
      return Math.abs(gap) <= MERGE_TO_CLOSE_MS;
    });
  if (!closing.commit_id && merged.length === 0) return null;

  const { stateReason, repo } = await readIssue(octokit, ref);
  if (stateReason !== null && stateReason !== "completed") return null;
  // Both .../OWNER/NAME/pull/12 and .../OWNER/NAME/commits/0a1b2c3
  const isOwn = (url: string): boolean => isSameRepo(url.split("/").slice(-4, -2).join("/"), repo ?? ref.repo);
  if (closing.commit_id) {
    return !closing.commit_url || isOwn(closing.commit_url)
      ? { kind: "commit", name: closing.commit_id.slice(0, 7) }
      : null;
  }
  const pull = merged.find(({ html_url }) => isOwn(html_url));
  return pull ? { kind: "pull-request", name: `#${pull.number}` } : null;
}
