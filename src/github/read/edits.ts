// What only GraphQL tells of an issue: when its body was edited, and when the bot's comment was deleted.
import * as z from "zod";
import { type IssueState, isBot } from "../../lifecycle/issue.js";
import type { GitHubClient } from "../api/client.js";
import { GitHubError } from "../api/error.js";
import { query } from "../api/request.js";
import type { IssueRef } from "../events.js";
import { atIssue } from "./issue.js";

const HISTORY = `query ($owner: String!, $repo: String!, $number: Int!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      lastEditedAt
      timelineItems(last: 100, itemTypes: [COMMENT_DELETED_EVENT]) {
        nodes { ... on CommentDeletedEvent { createdAt deletedCommentAuthor { login } } }
      }
    }
  }
}`;

const account = z.object({ login: z.string() });
const deleted = z.object({ createdAt: z.string(), deletedCommentAuthor: account.nullish() });
const historySchema = z.object({
  viewer: account,
  repository: z.object({
    issue: z.object({ lastEditedAt: z.string().nullable(), timelineItems: z.object({ nodes: deleted.array() }) }),
  }),
});

interface History {
  readonly editedAt?: string | undefined;
  readonly deletedAt?: string | undefined;
}

/** When the title or the body last changed, or empty. Without GraphQL, only a run that an edit started can tell. */
export function lastEdit(history: History | null, { issue, events }: IssueState, edited: boolean): string {
  const body = history ? history.editedAt : edited ? issue.updatedAt : undefined;
  return latest(body, events.findLast(({ kind }) => kind === "renamed")?.createdAt);
}

export async function readHistory(octokit: GitHubClient, ref: IssueRef): Promise<History | null> {
  try {
    const { viewer, repository } = await query(octokit, HISTORY, atIssue(ref), historySchema);
    const own = repository.issue.timelineItems.nodes.findLast(({ deletedCommentAuthor: author }) =>
      isBot(viewer.login, { botLogin: author?.login ?? null }),
    );
    return { editedAt: repository.issue.lastEditedAt ?? undefined, deletedAt: own?.createdAt };
  } catch (error) {
    if (error instanceof GitHubError) return null;
    throw error;
  }
}

/** Empty if there is none. */
export function latest(...times: (string | undefined)[]): string {
  return times.reduce<string>((last, time = "") => (time > last ? time : last), "");
}
