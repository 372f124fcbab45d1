import type { IssueFilter } from "../../backlog/issue.js";
import type { GitHubClient } from "../../github/api/client.js";
import { listIssues } from "../../github/read/list.js";
import type { Issue } from "../../lifecycle/issue.js";

/** The issues that pass the command line's filters, newest first. */
export async function* filteredIssues(octokit: GitHubClient, repo: string, filter: IssueFilter): AsyncGenerator<Issue> {
  const { state = "all", since, label: labels, limit } = filter;
  for await (const issue of listIssues(octokit, repo, { state, since, labels, limit })) {
    // GitHub's `since` also lets through older issues that were updated lately. The list is newest first, so stop there.
    if (since !== undefined && Date.parse(issue.createdAt) < Date.parse(since)) return;
    yield issue;
  }
}

/** Estimates progress from 0 to 1. GitHub gives no total, but a listing ends at issue 1, the limit or the date. */
export function shareListed(newest: Issue, current: Issue, count: number, { since, limit }: IssueFilter): number {
  const age = (time: string): number => Date.parse(newest.createdAt) - Date.parse(time);
  const byDate = since === undefined ? 0 : age(current.createdAt) / Math.max(1, age(since));
  return Math.min(1, Math.max(1 - (current.number - 1) / newest.number, limit ? count / limit : 0, byDate));
}
