import * as z from "zod";
import { readCommand } from "../../lifecycle/command.js";
import type { Comment, Issue } from "../../lifecycle/issue.js";
import type { Remark } from "../../related/resolution.js";
import type { GitHubClient } from "../api/client.js";
import { GitHubError, isFault } from "../api/error.js";
import { ask, inRepo, query, unlessMissing } from "../api/request.js";

/** Checking a commenter's role costs a request. Past this many, only `INSIDERS` and those who give commands are checked. */
const MAX_OUTSIDERS_CHECKED = 20;
const INSIDERS = ["OWNER", "MEMBER", "COLLABORATOR"];

/**
 * The role of a commenter on another issue. A member whose membership is private shows as a contributor. Whoever closed
 * somebody else's issue must be a maintainer, so that counts too.
 */
export function roleIn(
  issue: Readonly<Record<"reporter" | "closer", string | null | undefined>>,
  login: string,
  association: string,
): Remark["role"] {
  if (login === issue.reporter) return "reporter";
  return INSIDERS.includes(association) || login === issue.closer ? "maintainer" : "other";
}

const account = z.object({ login: z.string() });
const viewerSchema = z.object({ viewer: account.nullish() });
const permissionSchema = z.object({
  permission: z.string(),
  role_name: z.string().nullish(),
  user: z.object({ permissions: z.object({ triage: z.boolean().optional() }).optional() }).nullish(),
});

export const ACTIONS_LOGIN = "github-actions[bot]";

/** The login under which this client writes, or null if GitHub will not say. */
export async function askBotLogin(octokit: GitHubClient): Promise<string | null> {
  const answer = await unlessRefused(query(octokit, "{ viewer { login } }", {}, viewerSchema));
  // Only a person's token may ask REST who it is.
  return (answer?.viewer ?? (await unlessRefused(ask(octokit, "GET /user", {}, account))))?.login ?? null;
}

/**
 * If GitHub will not name the login, the token is taken for a workflow's own. That guess is refused if an App is among
 * the `suspects`, the accounts that have written something like the bot's on the issue.
 */
export async function readBotLogin(octokit: GitHubClient, suspects: readonly (string | null)[]): Promise<string> {
  const login = await askBotLogin(octokit);
  const app = suspects.find((one) => one?.endsWith("[bot]") && one !== ACTIONS_LOGIN);
  if (login !== null || !app) return login ?? ACTIONS_LOGIN;
  throw new GitHubError(`GitHub's GraphQL API refuses to say whether the token is that of ${app}.`, "rejected");
}

async function unlessRefused<T>(answer: Promise<T>): Promise<T | null> {
  try {
    return await answer;
  } catch (error) {
    if (error instanceof GitHubError && !error.retryable) return null;
    throw error;
  }
}

/** Finds who has the triage role or above, among those whose role would change the plan. */
export async function findMaintainers(
  octokit: GitHubClient,
  repo: string,
  issue: Issue,
  comments: readonly Comment[],
): Promise<Set<string>> {
  const roles = new Map<string, boolean>();
  const check = async ({ author, byBot, association }: Issue | Comment, commands: boolean): Promise<boolean> => {
    if (author === null || byBot) return false;
    if (!roles.has(author)) roles.set(author, await mayTriage(octokit, repo, author, commands ? null : association));
    return roles.get(author) === true;
  };

  const newestFirst = comments.toReversed();
  for (const comment of newestFirst.filter(({ body }) => readCommand(body))) if (await check(comment, true)) break;
  await check(issue, false);
  const budget = roles.size + MAX_OUTSIDERS_CHECKED;
  for (const comment of newestFirst.filter(({ author }) => author !== issue.author)) {
    if ((roles.size < budget || INSIDERS.includes(comment.association)) && (await check(comment, false))) break;
  }
  return new Set([...roles].flatMap(([login, may]) => (may ? [login] : [])));
}

/** If the token may not ask for roles, `association` decides. It is null for a command, which needs a real answer. */
async function mayTriage(
  octokit: GitHubClient,
  repo: string,
  username: string,
  association: string | null,
): Promise<boolean> {
  const route = "GET /repos/{owner}/{repo}/collaborators/{username}/permission";
  try {
    const answer = await unlessMissing(ask(octokit, route, { ...inRepo(repo), username }, permissionSchema));
    if (!answer) return false;
    // `permission` shows the triage role as `read`, and `role_name` may be a custom role's.
    const { permission, role_name, user } = answer;
    return ["admin", "write"].includes(permission) || role_name === "triage" || user?.permissions?.triage === true;
  } catch (error) {
    if (association !== null && isFault(error, "permission")) return INSIDERS.includes(association);
    throw error;
  }
}
