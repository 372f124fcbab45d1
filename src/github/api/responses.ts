// GitHub's answers, checked and cut down to what the bot uses.
import * as z from "zod";
import type { Comment, Issue, IssueEvent } from "../../lifecycle/issue.js";

const user = z.object({ login: z.string(), type: z.string().optional() }).nullish();
const text = z.string().nullish();

export interface ListedIssue extends Issue {
  readonly pullRequest: boolean;
  /** The `OWNER/NAME` in which it now is. */
  readonly repo: string | null;
}

export const issueSchema: z.ZodType<ListedIssue> = z
  .object({
    number: z.number(),
    title: z.string(),
    body: text,
    user,
    author_association: text,
    state: z.enum(["open", "closed"]),
    state_reason: text,
    locked: z.boolean().optional(),
    assignees: z.array(z.unknown()).nullish(),
    labels: z.array(z.union([z.string(), z.object({ name: z.string(), color: text, description: text })])),
    comments: z.number().optional(),
    created_at: z.string(),
    updated_at: text,
    html_url: text,
    repository_url: text,
    pull_request: z.unknown().optional(),
  })
  .transform((issue) => ({
    number: issue.number,
    title: issue.title,
    body: issue.body ?? "",
    ...authorship(issue),
    state: issue.state,
    stateReason: issue.state_reason ?? null,
    locked: issue.locked ?? false,
    assigned: (issue.assignees ?? []).length > 0,
    labels: issue.labels.map((label) => (typeof label === "string" ? label : label.name)),
    labelDetails: issue.labels
      .map((label) => (typeof label === "string" ? { name: label } : label))
      .map(({ name, color = null, description = null }) => ({ name, color, description })),
    commentCount: issue.comments ?? 0,
    createdAt: issue.created_at,
    updatedAt: issue.updated_at ?? issue.created_at,
    url: issue.html_url ?? "",
    pullRequest: Boolean(issue.pull_request),
    repo: issue.repository_url?.split("/").slice(-2).join("/") ?? null,
  }));

export const commentSchema: z.ZodType<Comment> = z
  .object({ id: z.number(), body: text, user, author_association: text, created_at: z.string(), updated_at: text })
  .transform((comment) => ({
    id: comment.id,
    ...authorship(comment),
    body: comment.body ?? "",
    createdAt: comment.created_at,
    updatedAt: comment.updated_at ?? comment.created_at,
  }));

export const eventSchema: z.ZodType<IssueEvent> = z
  .object({
    event: z.string(),
    actor: user,
    // The `actor` of an assignment can be the assignee.
    assigner: user,
    label: z.object({ name: text, color: text }).nullish(),
    created_at: z.string(),
  })
  .transform((event) => ({
    kind: event.event,
    label: event.label?.name ?? null,
    color: event.label?.color ?? null,
    actor: loginOf(event.assigner ?? event.actor),
    createdAt: event.created_at,
  }));

function authorship(item: { user?: z.output<typeof user>; author_association?: z.output<typeof text> }) {
  return {
    author: loginOf(item.user),
    byBot: item.user?.type === "Bot",
    association: item.author_association ?? "NONE",
  };
}

/** All deleted accounts share the login `ghost`, so it identifies nobody. */
function loginOf(account: z.output<typeof user>): string | null {
  return account && account.login !== "ghost" ? account.login : null;
}
