// What only GraphQL tells of an issue: when and how often its body was edited, and when a comment was deleted.
import * as z from "zod";
import { type EditHistory, type IssueState, isBot, latest } from "../../lifecycle/issue.js";
import type { GitHubClient } from "../api/client.js";
import { GitHubError } from "../api/error.js";
import { query } from "../api/request.js";
import { atIssue } from "./issue.js";

const HISTORY = `query ($owner: String!, $repo: String!, $number: Int!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      lastEditedAt
      userContentEdits(last: 1) { totalCount }
      timelineItems(last: 100, itemTypes: [COMMENT_DELETED_EVENT]) {
        nodes { ... on CommentDeletedEvent { createdAt deletedCommentAuthor { login } } }
      }
    }
  }
}`;

const account = z.object({ login: z.string() });
const deletion = z.object({ createdAt: z.string(), deletedCommentAuthor: account.nullish() });
const historySchema = z.object({
  viewer: account,
  repository: z.object({
    issue: z.object({
      lastEditedAt: z.string().nullable(),
      userContentEdits: z.object({ totalCount: z.int() }).nullish(),
      timelineItems: z.object({ nodes: deletion.array() }),
    }),
  }),
});

/** For a run whose plan cannot depend on the history, so that it is not read. */
export const NO_HISTORY: EditHistory = { editedAt: "", edits: 0, deletedAt: "" };

/** `edited` says that an edit started this run. If GraphQL fails, that is all that is known of edits to the body. */
export async function readHistory(
  octokit: GitHubClient,
  repo: string,
  { issue, events }: IssueState,
  edited = false,
): Promise<EditHistory> {
  const renamedAt = events.findLast(({ kind }) => kind === "renamed")?.createdAt;
  try {
    const { viewer, repository } = await query(
      octokit,
      HISTORY,
      atIssue({ repo, number: issue.number }),
      historySchema,
    );
    const { lastEditedAt, userContentEdits, timelineItems } = repository.issue;
    const deleted = timelineItems.nodes.findLast(({ deletedCommentAuthor: author }) =>
      isBot(viewer.login, { botLogin: author?.login ?? null }),
    );
    return {
      editedAt: latest(lastEditedAt ?? "", renamedAt),
      // Once a body has been edited, GitHub lists its first version among the edits.
      edits: lastEditedAt === null ? 0 : Math.max((userContentEdits?.totalCount ?? 0) - 1, 1),
      deletedAt: latest(deleted?.createdAt),
    };
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    return { editedAt: edited ? issue.updatedAt : latest(renamedAt), edits: edited ? null : 0, deletedAt: "" };
  }
}
