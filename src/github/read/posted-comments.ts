// The comments that an installed bot has posted in a repository, with people's reactions to them.
import * as z from "zod";
import { type Marker, readMarker } from "../../comment/marker.js";
import type { Comment } from "../../lifecycle/issue.js";
import { botComments } from "../../lifecycle/thread.js";
import type { GitHubClient } from "../api/client.js";
import { ask, each, inRepo } from "../api/request.js";
import { commentSchema } from "../api/responses.js";

export interface ListedComment extends Comment {
  /** Null for a comment on a pull request. */
  readonly issue: number | null;
  readonly url: string;
  readonly thumbsUp: number;
  readonly thumbsDown: number;
}

export interface PostedComment extends ListedComment {
  readonly issue: number;
  readonly marker: Marker;
}

// https://github.com/acme/rocket/issues/7#issuecomment-12
const ON_AN_ISSUE = /\/issues\/(\d{1,10})#issuecomment-\d{1,20}$/;

const feedbackSchema = z
  .object({ html_url: z.string(), reactions: z.object({ "+1": z.number(), "-1": z.number() }).nullish() })
  .transform(({ html_url: url, reactions }) => ({
    issue: Number(ON_AN_ISSUE.exec(url)?.[1]) || null,
    url,
    thumbsUp: reactions?.["+1"] ?? 0,
    thumbsDown: reactions?.["-1"] ?? 0,
  }));

const reactionsSchema = z.array(z.object({ user: z.object({ login: z.string() }).nullish() }));

/** Everybody's comments on the repository's issues and pull requests, newest first. */
export function listComments(octokit: GitHubClient, repo: string, since?: string): AsyncGenerator<ListedComment> {
  const query = { ...inRepo(repo), sort: "created", direction: "desc", since };
  return each(octokit, "GET /repos/{owner}/{repo}/issues/comments", query, commentSchema.and(feedbackSchema));
}

/** Null unless the comment would be the bot's, if its author were. Anybody can paste a marker, so check the author too. */
export function asPostedComment(comment: ListedComment): PostedComment | null {
  const { issue, author, body } = comment;
  const marker = readMarker(body);
  const isWritten = botComments({ comments: [comment], events: [], botLogin: author }).length > 0;
  return issue !== null && marker && isWritten ? { ...comment, issue, marker } : null;
}

/** The login of somebody who gave the comment a 👎, or null if there is none. */
export async function readDownvoter(octokit: GitHubClient, repo: string, id: number): Promise<string | null> {
  const route = "GET /repos/{owner}/{repo}/issues/comments/{id}/reactions";
  const [reaction] = await ask(octokit, route, { ...inRepo(repo), id, content: "-1" }, reactionsSchema);
  return reaction?.user?.login ?? null;
}
