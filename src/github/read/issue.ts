import * as z from "zod";
import { hasBotLayout, hasMarker } from "../../comment/marker.js";
import type { Config } from "../../config/config.js";
import type { Comment, Issue, IssueEvent, IssueState } from "../../lifecycle/issue.js";
import { isTriageLabel } from "../../lifecycle/previous-run.js";
import { currentLabel, findRenames } from "../../lifecycle/renames.js";
import { botComments } from "../../lifecycle/thread.js";
import type { GitHubClient } from "../api/client.js";
import { all, ask, each, inRepo, type Parameters } from "../api/request.js";
import { commentSchema, eventSchema, issueSchema, type ListedIssue } from "../api/responses.js";
import type { IssueRef } from "../events.js";
import { findMaintainers, readBotLogin } from "./accounts.js";

export const ISSUE = "/repos/{owner}/{repo}/issues/{number}";

export function atIssue({ repo, number }: IssueRef): Parameters {
  return { ...inRepo(repo), number };
}

export function readIssue(octokit: GitHubClient, ref: IssueRef): Promise<ListedIssue> {
  return ask(octokit, `GET ${ISSUE}`, atIssue(ref), issueSchema);
}

/** GitHub redirects reads from a repository's old name, but turns a write to that name into a read. */
export async function currentName(octokit: GitHubClient, repo: string): Promise<string> {
  const schema = z.object({ full_name: z.string() });
  return (await ask(octokit, "GET /repos/{owner}/{repo}", inRepo(repo), schema)).full_name;
}

export function readComments(octokit: GitHubClient, ref: IssueRef): Promise<Comment[]> {
  return all(each(octokit, `GET ${ISSUE}/comments`, atIssue(ref), commentSchema));
}

export async function readThread(
  octokit: GitHubClient,
  repo: string,
  issue: Issue,
  config: Config,
  knownLogin: string | undefined,
): Promise<IssueState> {
  const ref = { repo, number: issue.number };
  // A run writes its comment first and its labels second, so read them in the opposite order. Otherwise a run that
  // overlaps this one could show its labels without its comment.
  const written = await all(each(octokit, `GET ${ISSUE}/events`, atIssue(ref), eventSchema));
  const comments = await readComments(octokit, ref);
  const renames = findRenames(issue.labelDetails, written);
  const events = written.map((event) => ({ ...event, label: event.label && currentLabel(event.label, { renames }) }));
  const mayBeOurs = ({ kind, label }: IssueEvent): boolean =>
    kind === "assigned" ? config.routing.includes("assign") : isTriageLabel(label, issue, config);
  // The bot's login costs a request, which is made only if something on the issue could be the bot's.
  const suspects = [
    ...comments.filter(({ body }) => hasMarker(body) || hasBotLayout(body)).map(({ author }) => author),
    ...[...written, ...events].filter(mayBeOurs).map(({ actor }) => actor),
  ];
  const botLogin = knownLogin ?? (suspects.length > 0 ? await readBotLogin(octokit, suspects) : null);
  const own = botComments({ comments, events, botLogin });
  const others = comments.filter((comment) => !own.includes(comment));
  return {
    issue,
    comments,
    events,
    renames,
    botLogin,
    maintainers: await findMaintainers(octokit, repo, issue, others),
  };
}
