// Which GitHub to ask, and with whose token.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { REPO_NAME } from "../../input/values.js";
import { CommandError } from "../../terminal/errors.js";
import type { Terminal } from "../../terminal/terminal.js";

type Environment = Terminal["env"];

const GITHUB_API = "https://api.github.com";
// /vllm-project/vllm/issues/12
const ISSUE_PATH = /^\/([^/]{1,100}\/[^/]{1,100})\/(issues|pull)\/([1-9]\d{0,9})(?:\/|$)/;
// api.github.com or www.github.com
const SERVICE_PREFIX = /^(?:api|www)\./;
// ghp_0a1B2c: only characters that a header can carry
const TOKEN = /^[!-~]+$/;
const GH_TIME_LIMIT_MS = 10_000;

export function apiUrlOf(env: Environment): string {
  const url = env.GITHUB_API_URL || GITHUB_API;
  if (URL.canParse(url) && ["http:", "https:"].includes(new URL(url).protocol)) return url;
  throw new CommandError("GITHUB_API_URL must be a URL, such as https://github.example.com/api/v3");
}

function webHost(url: string): string {
  return new URL(url).host.replace(SERVICE_PREFIX, "");
}

/** Requests only ever go to `apiUrl`. A URL's own host is never asked, so a link cannot draw out the user's token. */
export function parseIssueUrl(text: string, apiUrl: string): { repo: string; number: number } {
  const [, repo = "", kind, number] = (URL.canParse(text) && ISSUE_PATH.exec(new URL(text).pathname)) || [];
  if (!REPO_NAME.test(repo)) {
    throw new CommandError("that is not an issue's URL, such as https://github.com/OWNER/NAME/issues/1");
  }
  if (kind === "pull") throw new CommandError("that is a pull request, and the bot reads only issues");
  const host = webHost(text);
  if (host !== "github.com" && host !== webHost(apiUrl)) {
    throw new CommandError(
      `${host} is not github.com. If it is your Enterprise server, set GITHUB_API_URL to its API and GITHUB_TOKEN to a token for it`,
    );
  }
  return { repo, number: Number(number) };
}

/** Undefined when there is none: public issues can be read without one. */
export async function findToken(env: Environment, apiUrl: string): Promise<string | undefined> {
  for (const name of ["GITHUB_TOKEN", "GH_TOKEN"]) {
    const token = env[name]?.trim();
    if (!token) continue;
    if (TOKEN.test(token)) return token;
    throw new CommandError(`${name} holds a space or another character that no token has`);
  }
  // Naming the host keeps gh from giving its github.com token for another server.
  const args = ["auth", "token", "--hostname", webHost(apiUrl)];
  const answer = await promisify(execFile)("gh", args, { env, timeout: GH_TIME_LIMIT_MS }).catch(() => null);
  const token = answer?.stdout.trim() ?? "";
  return TOKEN.test(token) ? token : undefined;
}
