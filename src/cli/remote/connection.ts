import type { Settings } from "../../config/settings.js";
import { createOctokit, type GitHubClient, type Wait } from "../../github/api/client.js";
import { GitHubError } from "../../github/api/error.js";
import { readSettings } from "../../github/read/settings.js";
import { ProxyError, proxyAwareFetch, proxyFor } from "../../network/fetch.js";
import { CommandError } from "../../terminal/errors.js";
import { counted, type Terminal } from "../../terminal/terminal.js";
import { localSettings, warnOfProblems } from "../settings.js";
import { createProgress, type Progress } from "./progress.js";
import { apiUrlOf, findToken } from "./server.js";

export interface Connection {
  readonly octokit: GitHubClient;
  /** For reads that the command can do without. It fails rather than wait for a rate limit. */
  readonly impatientOctokit: GitHubClient;
  readonly apiUrl: string;
  /** For downloads. */
  readonly fetch: typeof fetch;
  readonly hasToken: boolean;
  readonly progress: Progress;
  /** Tells the user why nothing is happening. */
  onWait(wait: Wait): void;
}

export const TOKEN_ADVICE = "Set GITHUB_TOKEN or GH_TOKEN, or run `gh auth login`.";

const WAIT_REASONS: Readonly<Record<Wait["reason"], string>> = {
  "rate-limit": "GitHub's rate limit is reached",
  retry: "GitHub did not answer",
  "write-budget": "This hour's share of writes is used",
};

/** A client that waits out every rate limit, however long, and says so. */
export async function connect(terminal: Terminal, signal?: AbortSignal): Promise<Connection> {
  const apiUrl = apiUrlOf(terminal.env);
  checkProxy(apiUrl);
  const token = await findToken(terminal.env, apiUrl);
  const progress = await createProgress(terminal);
  const onWait = ({ reason, milliseconds }: Wait): void => {
    const seconds = Math.ceil(milliseconds / 1000);
    const time = seconds < 120 ? counted(seconds, "second") : counted(Math.ceil(seconds / 60), "minute");
    const advice = reason === "rate-limit" && !token ? ` A token has a higher limit. ${TOKEN_ADVICE}` : "";
    progress.say(`${WAIT_REASONS[reason]}: waiting ${time}.${advice}`);
  };
  const fetch = proxyAwareFetch;
  const octokit = createOctokit({ token, fetch, baseUrl: apiUrl, maxWaitMs: Number.POSITIVE_INFINITY, onWait, signal });
  const impatientOctokit = createOctokit({ token, fetch, baseUrl: apiUrl, maxWaitMs: 0, retries: 1, signal });
  return { octokit, impatientOctokit, apiUrl, fetch, hasToken: token !== undefined, progress, onWait };
}

function checkProxy(apiUrl: string): void {
  try {
    proxyFor(new URL(apiUrl));
  } catch (error) {
    throw error instanceof ProxyError ? new CommandError(error.message) : error;
  }
}

/** The repository's own config and signatures, unless the user gave others. */
export async function settingsOf(
  repo: string,
  configPath: string | undefined,
  { octokit }: Connection,
  terminal: Terminal,
): Promise<Settings> {
  if (configPath !== undefined) return (await localSettings(configPath, terminal))(repo);
  return warnOfProblems(await readSettings(octokit, repo), terminal);
}

/** Words a failed request for the user. Any other error is returned as it is. */
export function asCommandError(error: unknown, subject: string, { hasToken }: Connection): unknown {
  if (!(error instanceof GitHubError)) return error;
  if (error.fault !== "not-found") return new CommandError(error.message);
  const advice = hasToken ? ", or the token cannot read it" : `. If it is private: ${TOKEN_ADVICE}`;
  return new CommandError(`${subject} was not found${advice}`);
}
