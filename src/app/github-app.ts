import type { Octokit } from "@octokit/core";
import { LRUCache } from "lru-cache";
import type { Probot } from "probot";
import * as z from "zod";
import { createOctokit, type GitHubClient } from "../github/api/client.js";
import { ask } from "../github/api/request.js";
import { proxyAwareFetch } from "../network/fetch.js";
import { AppError } from "./errors.js";
import type { Options } from "./options.js";

/** The App's authenticated clients. */
export interface GitHubApp {
  /** Authenticated as the App itself, for the routes under /app. */
  readonly app: GitHubClient;
  /** Each installation has its own client, and so its own token and its own pace of writes. */
  installation(id: number): GitHubClient;
  /** Drops a token that GitHub no longer accepts. */
  forgetToken(id: number): void;
  /** The login that the App's comments have, such as `my-triage[bot]`. */
  botLogin(): Promise<string>;
}

/** An installation's token expires after an hour. */
const TOKEN_TTL_MS = 50 * 60_000;
/** Renaming the App changes its login. */
const LOGIN_TTL_MS = 10 * 60_000;
const CACHED_INSTALLATIONS = 2000;
const REQUEST_TIMEOUT_MS = 20_000;

type Endpoint = Required<ReturnType<Octokit["request"]["endpoint"]["merge"]>>;
type SigningHook = (send: Octokit["request"], request: Endpoint) => ReturnType<Octokit["request"]>;

const tokenSchema = z.object({ token: z.string() });
const appSchema = z.object({ slug: z.string() });

export async function createGitHubApp(probot: Probot, options: Options): Promise<GitHubApp> {
  const signer = await probot.auth();
  await signer.auth({ type: "app" }).catch(() => {
    throw new AppError("the private key cannot be read: PRIVATE_KEY or PRIVATE_KEY_PATH must give the whole .pem file");
  });

  const common = {
    baseUrl: options.baseUrl,
    fetch: proxyAwareFetch,
    // A rate limit postpones the job. To wait for it would occupy a slot that other installations' jobs could use.
    maxWaitMs: 0,
    // A write must finish before the job's lock can expire and pass to another worker.
    timeoutMs: Math.min(REQUEST_TIMEOUT_MS, Math.ceil(options.lockMs / 2)),
  };
  const app = signedBy(signer, createOctokit({ ...common, writeIntervalMs: 0 }));
  const tokens = asyncCache(CACHED_INSTALLATIONS, TOKEN_TTL_MS, async (id) => {
    return (await ask(app, "POST /app/installations/{id}/access_tokens", { id }, tokenSchema)).token;
  });
  const clients = new LRUCache<number, GitHubClient>({
    max: CACHED_INSTALLATIONS,
    memoMethod: (id) =>
      createOctokit({ ...common, writeIntervalMs: options.writeIntervalMs, token: () => tokens.forceFetch(id) }),
  });
  const login = asyncCache(1, LOGIN_TTL_MS, async () => `${(await ask(app, "GET /app", {}, appSchema)).slug}[bot]`);

  return {
    app,
    installation: (id) => clients.memo(id),
    forgetToken: (id) => void tokens.delete(id),
    botLogin: () => login.forceFetch(0),
  };
}

/**
 * Signs a client's requests with the hook of @octokit/auth-app, which retries with a corrected time when this machine's
 * clock is wrong. That hook must see GitHub's raw error, so it runs inside the client's own, which rewords errors.
 */
function signedBy(signer: Pick<Octokit, "auth">, client: Octokit): GitHubClient {
  const sign = (signer.auth as unknown as { hook: SigningHook }).hook;
  const hook: SigningHook = (send, request) => client.hook("request", (attempt) => sign(send, attempt), request);
  return { request: client.request.defaults({ request: { hook } }) };
}

/** The same client, with its token and pace, sending through another `fetch`. */
export function withFetch(client: GitHubClient, send: typeof fetch): GitHubClient {
  return { request: client.request.defaults({ request: { fetch: send } }) };
}

/** A cache in which callers that ask at the same time share one request. A failure is not cached. */
function asyncCache(max: number, ttl: number, obtain: (id: number) => Promise<string>): LRUCache<number, string> {
  return new LRUCache<number, string>({ max, ttl, ignoreFetchAbort: true, fetchMethod: obtain });
}
