import { isBot } from "../../lifecycle/issue.js";
import type { GitHubClient } from "./client.js";
import { all, each, inRepo, unlessMissing } from "./request.js";
import { commentSchema, eventSchema } from "./responses.js";

const HOUR_MS = 3_600_000;
/** GitHub allows 500 writes an hour. A backfill leaves the rest for issues that are opened meanwhile. */
export const WRITES_PER_HOUR = 450;

/** How long until `count` more writes fit, given the times of the earlier ones in order. */
export function waitForBudget(times: readonly number[], count: number, now: number): number {
  const mustExpire = times[times.length + count - WRITES_PER_HOUR - 1];
  return mustExpire === undefined ? 0 : Math.max(mustExpire + HOUR_MS - now, 0);
}

/** When the bot wrote to the repository in the last hour, oldest first, so that a new run does not start with a full budget. */
export async function readRecentWrites(
  octokit: GitHubClient,
  repo: string,
  botLogin: string,
  now: number,
): Promise<number[]> {
  const start = now - HOUR_MS;
  const query = { ...inRepo(repo), since: new Date(start).toISOString() };
  const comments = await unlessMissing(
    all(each(octokit, "GET /repos/{owner}/{repo}/issues/comments", query, commentSchema)),
  );
  const times = (comments ?? []).filter(({ author }) => isBot(author, { botLogin })).map(({ updatedAt }) => updatedAt);
  // One request can add several labels, so this errs on the side of too many.
  const readEvents = async (): Promise<void> => {
    for await (const event of each(octokit, "GET /repos/{owner}/{repo}/issues/events", inRepo(repo), eventSchema)) {
      if (Date.parse(event.createdAt) < start) return;
      if (isBot(event.actor, { botLogin })) times.push(event.createdAt);
    }
  };
  await unlessMissing(readEvents());
  return times.map((time) => Date.parse(time)).sort((a, b) => a - b);
}
