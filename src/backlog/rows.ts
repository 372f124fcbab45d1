// Reads an issue from one row of `scan --input`: a plain row, or an issue from `gh issue list --json` or the REST API.

import * as z from "zod";
import { REPO_NAME } from "../input/values.js";
import { describeFix, type Fix, type Remark, readRemarks } from "../related/resolution.js";
import type { Submission } from "../result/submission.js";
import type { IssueHeader } from "./issue.js";

export interface RowComment extends Remark {
  readonly byBot: boolean;
  /** It is a reply of the reporter's that the diagnosis reads. */
  readonly isEvidence: boolean;
}

export type Row =
  | {
      readonly kind: "issue";
      readonly header: IssueHeader;
      readonly submission: Submission;
      /** Every comment of the row, which may show what answered the issue and how it ended. */
      readonly thread: readonly RowComment[];
    }
  | { readonly kind: "pull-request" }
  | { readonly kind: "bad"; readonly problem: string };

// https://github.com/vllm-project/vllm/issues/12 or https://api.github.com/repos/vllm-project/vllm/pulls/12
const ISSUE_PATH = /\/([\w-]{1,100}\/[\w.-]{1,100})\/(issues|pulls?)\/\d{1,10}$/;
// https://github.com/o/r/issues/1, but not javascript:alert(1)
const WEB_ADDRESS = /^https?:\/\/[\w.:/-]{1,500}$/;
// stale[bot], or github-actions as gh prints it
const BOT_LOGIN = /\[bot\]$|^github-actions$/;

/** The values of `author_association` that suggest a maintainer. */
export const MAINTAINERS = ["OWNER", "MEMBER", "COLLABORATOR"];

const text = z.string("must be text").nullish();
/**
 * For a field that the diagnosis does not need. A value of the wrong shape becomes null, and the row is still judged.
 */
function lenient<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | null | undefined> {
  return schema.nullish().catch(null);
}
const login = lenient(z.union([z.string(), z.object({ login: z.string() }).transform((user) => user.login)]));
const lenientText = lenient(z.string());

const commentSchema = z.object(
  {
    role: z.enum(["reporter", "maintainer", "other"], "must be reporter, maintainer or other").optional(),
    body: text,
    author: login,
    user: login,
    authorAssociation: lenientText,
    author_association: lenientText,
    url: lenientText,
    html_url: lenientText,
    createdAt: lenientText,
    created_at: lenientText,
  },
  "must be an object with a role and a body",
);

const pullSchema = z.object({ number: z.int(), url: lenientText, mergedAt: lenientText });

const rowSchema = z.object(
  {
    id: z.union([z.string(), z.number()], "must be text or a number").nullish(),
    repo: text.refine((name) => !name || REPO_NAME.test(name), "must look like OWNER/NAME"),
    title: text,
    body: text,
    // The REST API gives a count here.
    comments: z.preprocess(
      (comments) => (typeof comments === "number" ? null : comments),
      z.array(commentSchema, "must be a list").nullish(),
    ),
    number: lenient(z.union([z.int(), z.string().transform(Number).pipe(z.int().positive())])),
    url: lenientText,
    html_url: lenientText,
    author: login,
    user: login,
    authorAssociation: lenientText,
    author_association: lenientText,
    createdAt: lenientText,
    created_at: lenientText,
    closedAt: lenientText,
    closed_at: lenientText,
    state: lenientText,
    stateReason: lenientText,
    state_reason: lenientText,
    labels: lenient(z.array(z.union([z.string(), z.object({ name: z.string() }).transform((label) => label.name)]))),
    closedByPullRequestsReferences: lenient(z.array(pullSchema)),
    // Later comments that are never evidence. They only show what answered the issue and how it ended.
    thread: lenient(z.array(commentSchema)),
    pull_request: z.unknown().optional(),
  },
  "a row must be a JSON object",
);

const searchPage = z.object({ items: z.array(z.unknown()) });

/** A JSON value of the input is one row, unless it is an array of rows or a page of search results. */
export function rowsIn(record: unknown): readonly unknown[] {
  if (Array.isArray(record)) return record;
  const isPage = typeof record === "object" && record !== null && "items" in record && !("body" in record);
  return (isPage && searchPage.safeParse(record).data?.items) || [record];
}

/** `fallback` gives the id and repository of a row that has none. */
export function readRow(value: unknown, fallback: { readonly id: number; readonly repo: string | null }): Row {
  const parsed = rowSchema.safeParse(value);
  if (!parsed.success) {
    const [{ path, message } = { path: [], message: "" }] = parsed.error.issues;
    return { kind: "bad", problem: path.length > 0 ? `"${path.join(".")}" ${message}` : message };
  }
  const row = parsed.data;
  const url = row.html_url ?? row.url ?? "";
  const [, repoInUrl, kind = "issues"] = ISSUE_PATH.exec(url) ?? [];
  if (row.pull_request || kind !== "issues") return { kind: "pull-request" };
  // The REST API may leave out an empty body. In `gh`'s output, a missing body means that --json did not list the field.
  if (row.body === undefined && (row.title === undefined || (row.number && !row.created_at))) {
    return { kind: "bad", problem: 'the row has no "body"; with gh, add it to the fields after --json' };
  }
  const author = row.user ?? row.author ?? null;
  const comments = (row.comments ?? []).map((comment) => toComment(comment, author, comment.role === "reporter"));
  if (!comments.every((comment) => comment !== null)) {
    return { kind: "bad", problem: 'a comment has no "role": reporter, maintainer or other' };
  }
  const repo = row.repo || (repoInUrl ?? fallback.repo);
  const state = row.state?.trim().toLowerCase();
  if (state && state !== "open" && state !== "closed")
    return { kind: "bad", problem: '"state" must be open or closed' };
  const stateReason = (row.state_reason ?? row.stateReason)?.toLowerCase() || null;
  const isClosed = state === "closed";
  const pulls = row.closedByPullRequestsReferences;
  const fix = isClosed && (stateReason ?? "completed") === "completed" ? fixAmong(pulls ?? [], repo) : null;
  const remarks = [...comments, ...(row.thread ?? []).flatMap((comment) => toComment(comment, author, false) ?? [])];
  const header = {
    id: row.id ?? (row.number ? `${repo ?? ""}#${row.number}` : fallback.id),
    repo,
    title: row.title ?? "",
    number: row.number ?? null,
    url: webAddress(url),
    author,
    createdAt: isoTime(row.created_at ?? row.createdAt),
    state: state === "open" || state === "closed" ? state : null,
    stateReason,
    labels: row.labels ?? [],
    closedBy: pulls ? fix && describeFix(fix) : undefined,
    closedAt: isoTime(row.closed_at ?? row.closedAt),
    resolution: { fix, ...readRemarks(remarks, { repo, isClosed }) },
  } as const;
  const submission = {
    title: row.title,
    body: row.body,
    // A replay judges an issue as just opened, so the comments of a GitHub export only show what answered it. A comment
    // that states its `role` was put in the row to be judged.
    comments: comments.filter((_, index) => row.comments?.[index]?.role !== undefined),
    author_association: row.author_association ?? row.authorAssociation,
  };
  return { kind: "issue", header, submission, thread: remarks };
}

/** The first linked pull request that may be the fix: one that is not known to be unmerged or another repository's. */
function fixAmong(pulls: readonly z.output<typeof pullSchema>[], repo: string | null): Fix | null {
  const pull = pulls.find(({ url, mergedAt }) => {
    const home = ISSUE_PATH.exec(url ?? "")?.[1];
    return mergedAt !== null && (!home || !repo || home.toLowerCase() === repo.toLowerCase());
  });
  return pull ? { name: `#${pull.number}`, commit: null, mergedAt: isoTime(pull.mergedAt) } : null;
}

/** Null for anything but a date in this century, which keeps one odd row from stretching the chart of time. */
function isoTime(text: string | null | undefined): string | null {
  const time = text ? new Date(text).toJSON() : null;
  return time?.startsWith("20") ? time : null;
}

/** Null for anything that a report should not link to. */
export function webAddress(url: string): string | null {
  return WEB_ADDRESS.test(url) ? url : null;
}

/** Null when the comment says neither its role nor its author. */
function toComment(
  comment: z.output<typeof commentSchema>,
  reporter: string | null,
  isEvidence: boolean,
): RowComment | null {
  const role = comment.role ?? roleOf(comment, reporter);
  const createdAt = isoTime(comment.created_at ?? comment.createdAt);
  const url = comment.html_url ?? comment.url ?? null;
  const byBot = BOT_LOGIN.test(comment.user ?? comment.author ?? "");
  return role && { role, body: comment.body ?? "", url, createdAt, byBot, isEvidence };
}

function roleOf(comment: z.output<typeof commentSchema>, reporter: string | null): Remark["role"] | null {
  const author = comment.user ?? comment.author;
  if (comment.user === undefined && comment.author === undefined) return null;
  if (author && author === reporter) return "reporter";
  const association = comment.author_association ?? comment.authorAssociation ?? "";
  return MAINTAINERS.includes(association) ? "maintainer" : "other";
}
