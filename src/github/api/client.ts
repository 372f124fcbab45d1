import { setTimeout as delay } from "node:timers/promises";
import { Octokit } from "@octokit/core";
import { explainFailure, GitHubError, graphqlFailure, requestedWait } from "./error.js";

const MINUTE_MS = 60_000;

/** All that this project asks of a client. */
export type GitHubClient = Pick<Octokit, "request">;

export interface Wait {
  readonly reason: "rate-limit" | "retry" | "write-budget";
  readonly milliseconds: number;
}

export interface ClientOptions {
  /** A function is asked before each request, for tokens that expire. Without a token, requests are anonymous. */
  readonly token?: string | (() => Promise<string>) | undefined;
  /** GITHUB_API_URL by default, and then github.com. */
  readonly baseUrl?: string | undefined;
  readonly fetch?: typeof fetch | undefined;
  /** The least time between writes: TRACEBACK_TRIAGE_WRITE_INTERVAL_MS by default, and then a second. */
  readonly writeIntervalMs?: number;
  /** A rate limit that asks for a longer wait is thrown instead. Five minutes by default. */
  readonly maxWaitMs?: number;
  /** For each attempt. */
  readonly timeoutMs?: number;
  /** How often a failed request is repeated. One request can lower it with `request: { retries }`, and one with a `signal` waits out no rate limit. */
  readonly retries?: number;
  readonly onWait?: ((wait: Wait) => void) | undefined;
  /** Ends requests and waits, which then throw its reason. */
  readonly signal?: AbortSignal | undefined;
  readonly sleep?: (milliseconds: number) => Promise<void>;
}

/**
 * A client that paces its writes, waits out rate limits and repeats failed requests. What still fails is thrown as a
 * GitHubError. Octokit's own plugins for this have no time limit, and share their queues between all clients.
 */
export function createOctokit(options: ClientOptions = {}): Octokit {
  const { token, signal, maxWaitMs = 5 * MINUTE_MS, timeoutMs = 20_000 } = options;
  const sleep = options.sleep ?? ((milliseconds: number) => delay(milliseconds, undefined, { signal }));
  const awaitTurn = pacer(options.writeIntervalMs ?? writeIntervalFromEnvironment(), sleep);
  const baseUrl = withoutEndSlash(options.baseUrl || process.env.GITHUB_API_URL || "https://api.github.com");
  const octokit = new Octokit({
    baseUrl,
    userAgent: "traceback-triage",
    request: { fetch: options.fetch },
  });
  // Search has a limit of its own, 30 a minute. To keep on asking in spite of it can get a token banned.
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

export function isEnterpriseServer(baseUrl: string): boolean {
  return baseUrl.endsWith("/api/v3");
}

/** The two differ in nothing that the bot uses. The newer lasts longer, but older servers refuse it. */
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
