import { setTimeout as delay } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { hasLabel } from "../../advice/label-names.js";
import { hasMarker } from "../../comment/marker.js";
import type { Issue, IssueState } from "../../lifecycle/issue.js";
import { botComments } from "../../lifecycle/thread.js";
import { because, type Reason } from "../../reasons/reason.js";
import type { GitHubClient } from "../api/client.js";
import { isFault } from "../api/error.js";
import { ask, inRepo, unlessMissing } from "../api/request.js";
import { commentSchema } from "../api/responses.js";
import type { IssueRef } from "../events.js";
import { readBotLogin } from "../read/accounts.js";
import { atIssue, ISSUE, readComments, readIssue } from "../read/issue.js";
import { createLabel } from "./labels.js";
import type { Write } from "./writes.js";

const COMMENT = "/repos/{owner}/{repo}/issues/comments/{id}";
const POST_ATTEMPTS = 3;
/** A write that takes longer has waited out a rate limit or an outage, and people have had time to act. */
const SLOW_WRITE_MS = 5000;

export interface WriteOptions {
  /** Awaited before each write. If it throws, the run ends there and the next one goes on. */
  readonly beforeWrite?: (() => Promise<void>) | undefined;
}

/** Makes the writes in order, and stops if somebody has changed the issue since it was read. */
export async function applyWrites(
  octokit: GitHubClient,
  ref: IssueRef,
  { issue, botLogin }: IssueState,
  writes: readonly Write[],
  { beforeWrite }: WriteOptions,
  warn: (warning: Reason) => void,
): Promise<{ made: readonly Write[]; stop: "changed" | "locked" | "gone" | null }> {
  const made: Write[] = [];
  const hasChanged = async (): Promise<boolean> => {
    const now = await unlessMissing(readIssue(octokit, ref));
    if (!now) return true;
    if (made.length === 0 && (now.updatedAt !== issue.updatedAt || now.commentCount !== issue.commentCount))
      return true;
    const count = (kind: Write["kind"]): number => made.filter((write) => write.kind === kind).length;
    if (now.commentCount > issue.commentCount + count("post-comment") - count("delete-comment")) return true;
    return !isDeepStrictEqual(comparable(now, []), comparable(issue, made));
  };
  for (const write of writes) {
    await beforeWrite?.();
    if ((made.length === 0 || write.kind === "add-labels") && (await hasChanged())) return { made, stop: "changed" };
    if (write.kind === "assign") {
      const reason = await assign(octokit, ref, write.login);
      if (reason === null) made.push(write);
      else warn(because("not-assigned", { login: write.login, reason }));
      continue;
    }
    const started = performance.now();
    try {
      await applyWrite(octokit, ref, write, botLogin);
    } catch (error) {
      if (isFault(error, "locked")) return { made, stop: "locked" };
      // A token that may not write can be answered 404 as well, and that must not pass for success.
      if (isFault(error, "not-found") && !(await unlessMissing(readIssue(octokit, ref)))) return { made, stop: "gone" };
      throw error;
    }
    made.push(write);
    if (performance.now() - started > SLOW_WRITE_MS && (await hasChanged())) return { made, stop: "changed" };
  }
  return { made, stop: null };
}

/** The fields of an issue that show whether a person has acted on it, as they should be after the bot's `writes`. */
function comparable({ title, body, state, locked, assigned, labels }: Issue, writes: readonly Write[]) {
  const added = writes.flatMap((write) => (write.kind === "add-labels" ? write.names : []));
  const removed = writes.flatMap((write) => (write.kind === "remove-label" ? write.name : []));
  return {
    title,
    body,
    state,
    locked,
    assigned: assigned || writes.some(({ kind }) => kind === "assign"),
    labels: new Set([...labels, ...added].filter((name) => !hasLabel(removed, name)).map((name) => name.toLowerCase())),
  };
}

async function applyWrite(
  octokit: GitHubClient,
  ref: IssueRef,
  write: Exclude<Write, { kind: "assign" }>,
  botLogin: string | null,
): Promise<unknown> {
  const repo = inRepo(ref.repo);
  switch (write.kind) {
    case "post-comment":
      return postComment(octokit, ref, write.body, botLogin);
    case "edit-comment":
      return unlessMissing(octokit.request(`PATCH ${COMMENT}`, { ...repo, id: write.id, body: write.body }));
    case "delete-comment":
      return unlessMissing(octokit.request(`DELETE ${COMMENT}`, { ...repo, id: write.id }));
    case "create-label":
      return createLabel(octokit, ref.repo, write.label);
    case "add-labels":
      return octokit.request(`POST ${ISSUE}/labels`, { ...atIssue(ref), labels: write.names });
    case "remove-label":
      return unlessMissing(octokit.request(`DELETE ${ISSUE}/labels/{name}`, { ...atIssue(ref), name: write.name }));
  }
}

const assignedSchema = z.object({ assignees: z.object({ login: z.string() }).array() });

/** Returns why it failed, or null. GitHub answers with success even for somebody who cannot be assigned. */
async function assign(octokit: GitHubClient, ref: IssueRef, login: string): Promise<string | null> {
  try {
    const parameters = { ...atIssue(ref), assignees: [login] };
    const { assignees } = await ask(octokit, `POST ${ISSUE}/assignees`, parameters, assignedSchema);
    const isDone = assignees.some((one) => one.login.toLowerCase() === login.toLowerCase());
    return isDone ? null : "GitHub does not let that account be assigned here";
  } catch (error) {
    if (isFault(error, "permission", "rejected", "not-found", "locked")) return error.message;
    throw error;
  }
}

/** GitHub can create a comment and still answer 502, so this looks before it tries again. */
async function postComment(octokit: GitHubClient, ref: IssueRef, body: string, login: string | null): Promise<unknown> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await ask(octokit, `POST ${ISSUE}/comments`, { ...atIssue(ref), body }, commentSchema);
    } catch (error) {
      if (!isFault(error, "unavailable") || attempt === POST_ATTEMPTS) throw error;
      await delay(250 * attempt);
      const comments = await readComments(octokit, ref);
      const suspects = comments.filter(({ body }) => hasMarker(body)).map(({ author }) => author);
      const [posted] = botComments({
        comments,
        events: [],
        botLogin: login ?? (await readBotLogin(octokit, suspects)),
      });
      if (posted) return posted;
    }
  }
}
