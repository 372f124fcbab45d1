import { setTimeout as delay } from "node:timers/promises";
import { Octokit } from "@octokit/core";
import { explainFailure, GitHubError, graphqlFailure, requestedWait } from "./error.js";

const MINUTE_MS = 60_000;

export const USER_AGENT = "traceback-triage";

/** The only part of Octokit that this project calls. */
export type GitHubClient = Pick<Octokit, "request">;

/** A pause that the user should be told of. */
export interface Wait {
  readonly reason: "rate-limit" | "retry" | "write-budget";
  readonly milliseconds: number;
}

export interface RetryOptions {
  /** A function is called before each attempt, for tokens that expire. Without a token, the client's own is used. */
  readonly token?: string | (() => Promise<string>) | undefined;
  /** The least time between writes. The default is TRACEBACK_TRIAGE_WRITE_INTERVAL_MS, or else one second. */
  readonly writeIntervalMs?: number;
  /** A rate limit that asks for a longer wait than this is thrown instead. The default is five minutes. */
  readonly maxWaitMs?: number | undefined;
  /** The time limit of each attempt. */
  readonly timeoutMs?: number;
  /**
   * How often a failed request is repeated. One request can override this with `request: { retries }`. A request that
   * has its own `signal` is in a hurry, and never waits for a rate limit.
   */
  readonly retries?: number;
  readonly onWait?: ((wait: Wait) => void) | undefined;
  /** Aborts requests and waits, which then throw the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly sleep?: (milliseconds: number) => Promise<void>;
}

export interface ClientOptions extends RetryOptions {
  /** The default is GITHUB_API_URL, or else github.com's API. */
  readonly baseUrl?: string | undefined;
  readonly fetch?: typeof fetch | undefined;
}

/** The client of the App and the CLI. Without a token, its requests are anonymous. */
export function createOctokit(options: ClientOptions = {}): Octokit {
  const baseUrl = apiBaseUrl(options.baseUrl);
  return addRetries(new Octokit({ baseUrl, userAgent: USER_AGENT, request: { fetch: options.fetch } }), options);
}

/**
 * Makes a client pace its writes, wait out rate limits and repeat failed requests. What still fails is thrown as a
 * GitHubError. Octokit's retry and throttling plugins are not used: they repeat a POST that may have created a comment,
 * have no time limit, and share their queues between all clients.
 */
export function addRetries(octokit: Octokit, options: RetryOptions): Octokit {
  const { token, signal, maxWaitMs = 5 * MINUTE_MS, timeoutMs = 20_000 } = options;
  const sleep = options.sleep ?? ((milliseconds: number) => delay(milliseconds, undefined, { signal }));
  const awaitTurn = pacer(options.writeIntervalMs ?? writeIntervalFromEnvironment(), sleep);
  const { baseUrl } = octokit.request.endpoint.DEFAULTS;
  // Search has its own limit of 30 requests a minute, and a token that keeps asking past it can be banned. So no search
  // is sent before `searchResumes`.
  let searchResumes = 0;
  octokit.hook.wrap("request", async (send, request) => {
    const isSearch = request.url.startsWith("/search/");
    const route = `${request.method} ${octokit.request.endpoint.parse(request).url.split("?", 1)[0]}`;
    const retries: number = request.request?.retries ?? options.retries ?? 3;
    const ownSignal: AbortSignal | undefined = request.request?.signal;
    const isQuery = route.endsWith("/graphql");
    request.headers["x-github-api-version"] = apiVersion(baseUrl);
    for (let attempt = 0; ; attempt++) {
      if (request.method !== "GET" && !isQuery) await awaitTurn();
      try {
        const pause = isSearch && attempt === 0 ? searchResumes - performance.now() : 0;
        if (pause > 0) throw new GitHubError("The rate limit of GitHub's search is reached.", "rate-limit", 0, pause);
        if (token) request.headers.authorization = `token ${typeof token === "string" ? token : await token()}`;
        const limits = [AbortSignal.timeout(timeoutMs), signal, ownSignal].filter((one) => one !== undefined);
        request.request = { ...request.request, signal: AbortSignal.any(limits) };
        const response = await send(request);
        const failure = isQuery && graphqlFailure(response.data, response.headers, route);
        if (failure) throw failure;
        if (isSearch) searchResumes = performance.now() + (requestedWait(response.headers) ?? 0);
        return response;
      } catch (thrown) {
        signal?.throwIfAborted();
        const error = explainFailure(thrown, route);
        if (isSearch && error.fault === "rate-limit")
          searchResumes = performance.now() + (error.retryAfterMs ?? MINUTE_MS);
        const wait = attempt < retries && !ownSignal?.aborted ? waitBeforeRetry(error, route, attempt) : null;
        if (!wait || (wait.reason === "rate-limit" && (ownSignal || wait.milliseconds > maxWaitMs))) throw error;
        options.onWait?.(wait);
        await sleep(wait.milliseconds);
      }
    }
  });
  return octokit;
}

/** The API's address, without a slash at its end. */
export function apiBaseUrl(given?: string): string {
  return withoutEndSlash(given || process.env.GITHUB_API_URL || "https://api.github.com");
}

export function isEnterpriseServer(baseUrl: string): boolean {
  return baseUrl.endsWith("/api/v3");
}

/** The newer API version is supported for longer, but Enterprise Server may refuse it. The bot works with both. */
export function apiVersion(baseUrl: string): string {
  return isEnterpriseServer(baseUrl) ? "2022-11-28" : "2026-03-10";
}

function waitBeforeRetry(error: GitHubError, route: string, attempt: number): Wait | null {
  if (error.fault === "rate-limit") {
    return { reason: "rate-limit", milliseconds: error.retryAfterMs ?? MINUTE_MS * 2 ** attempt };
  }
  // A comment may have been created although the answer was an error. Every other write can be repeated safely.
  const mayDuplicate = route.startsWith("POST ") && route.endsWith("/comments");
  return error.fault === "unavailable" && !mayDuplicate ? { reason: "retry", milliseconds: 250 * 4 ** attempt } : null;
}

/** Returns a function to await before each write. It lets writes through `intervalMs` apart, in the order of the calls. */
function pacer(intervalMs: number, sleep: (milliseconds: number) => Promise<void>): () => Promise<void> {
  let nextTurn = 0;
  return async () => {
    const now = performance.now();
    const wait = nextTurn - now;
    nextTurn = Math.max(nextTurn, now) + intervalMs;
    if (wait > 0) await sleep(wait);
  };
}

function writeIntervalFromEnvironment(): number {
  const text = process.env.TRACEBACK_TRIAGE_WRITE_INTERVAL_MS || "1000";
  const interval = Number(text);
  if (Number.isFinite(interval) && interval >= 0) return interval;
  throw new Error(`TRACEBACK_TRIAGE_WRITE_INTERVAL_MS must be a number of milliseconds, not "${text}"`);
}

export function withoutEndSlash(url: string): string {
  return url.endsWith("/") ? url.slice(0, -1) : url;
}
