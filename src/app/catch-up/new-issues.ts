import * as z from "zod";
import type { GitHubClient } from "../../github/api/client.js";
import { isFault } from "../../github/api/error.js";
import { each } from "../../github/api/request.js";
import { listIssues } from "../../github/read/list.js";
import type { GitHubApp } from "../github-app.js";
import { createJob, type Job } from "../queue/job.js";

const time = z.string().transform(Date.parse);

const installationSchema = z.object({
  id: z.number(),
  created_at: time,
  updated_at: time.nullish(),
  suspended_at: z.string().nullish(),
});

const repositorySchema = z.object({
  full_name: z.string(),
  archived: z.boolean().default(false),
  has_issues: z.boolean().default(true),
  open_issues_count: z.number().optional(),
});

/**
 * Jobs for the open issues that were opened since a time. This finds what GitHub's log of deliveries does not hold,
 * such as an issue from early in an outage of more than three days.
 */
export async function* newIssues(github: GitHubApp, since: number): AsyncIterable<Job> {
  let failure: unknown;
  for await (const installation of each(github.app, "GET /app/installations", {}, installationSchema)) {
    if (installation.suspended_at) continue;
    // Issues from before the App was installed, or was last given more repositories, are backlog and are left alone.
    const openedAfter = Math.max(since, installation.created_at, installation.updated_at ?? 0);
    const client = github.installation(installation.id);
    try {
      for await (const repo of each(client, "GET /installation/repositories", {}, repositorySchema, "repositories")) {
        if (repo.archived || !repo.has_issues || repo.open_issues_count === 0) continue;
        for await (const number of openedSince(client, repo.full_name, openedAfter)) {
          yield createJob({ installation: installation.id, repo: repo.full_name, number });
        }
      }
    } catch (error) {
      // The error is thrown at the end, so that the other installations are still listed.
      if (!isFault(error, "not-found", "permission")) failure ??= error;
    }
  }
  if (failure) throw failure;
}

async function* openedSince(client: GitHubClient, repo: string, openedAfter: number): AsyncIterable<number> {
  try {
    // GitHub's `since` filters by the last update, so older issues are listed too. The newest come first.
    for await (const issue of listIssues(client, repo, { state: "open", since: new Date(openedAfter).toISOString() })) {
      if (Date.parse(issue.createdAt) < openedAfter) return;
      yield issue.number;
    }
  } catch (error) {
    if (!isFault(error, "not-found", "permission", "rejected")) throw error;
  }
}
