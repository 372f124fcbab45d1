import { LRUCache } from "lru-cache";
import type { Logger } from "probot";
import type { Settings } from "../config/settings.js";
import type { GitHubClient } from "../github/api/client.js";
import { readSettings } from "../github/read/settings.js";
import { InputError } from "../input/error.js";
import { maskSecrets } from "../log/secrets/mask.js";
import { proxyAwareFetch } from "../network/fetch.js";
import { withFetch } from "./github-app.js";
import type { Job } from "./queue/job.js";

/** Resolves to null while the repository's config is broken. */
export type SettingsCache = (job: Job, client: GitHubClient) => Promise<Settings | null>;

const CACHED_REPOSITORIES = 200;
/**
 * Bounds the cache's memory. An entry's size is the number of requests that it took, which is about one a signature.
 */
const MAX_CACHED_REQUESTS = 2000;
/**
 * Each signature file costs a request. Settings that took more than this are kept for longer in proportion, so that
 * reading them again and again cannot use up the rate limit that the installation's other repositories share.
 */
const REQUESTS_PER_TTL = 10;

export function createSettingsCache(ttlMs: number, log: Logger): SettingsCache {
  async function load(repo: string, client: GitHubClient): Promise<Settings | null> {
    try {
      const settings = await readSettings(client, repo);
      for (const { message } of settings.problems) log.warn({ repo, cause: maskSecrets(message) }, "signature skipped");
      for (const { message } of settings.warnings) log.warn({ repo, cause: maskSecrets(message) }, "text cut short");
      return settings;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      log.warn({ repo, cause: maskSecrets(error.message) }, "config is broken");
      return null;
    }
  }

  const cache = new LRUCache<string, { settings: Settings | null }, { repo: string; client: GitHubClient }>({
    max: CACHED_REPOSITORIES,
    maxSize: MAX_CACHED_REQUESTS,
    ttl: ttlMs,
    ttlAutopurge: true,
    // If an entry is evicted while it loads, the jobs that wait for it must still get it.
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context, options }) {
      let requests = 0;
      const counted = withFetch(context.client, (url, init) => {
        requests++;
        return proxyAwareFetch(url, init);
      });
      const settings = await load(context.repo, counted);
      options.size = Math.min(requests, MAX_CACHED_REQUESTS);
      options.ttl = ttlMs * Math.ceil(requests / REQUESTS_PER_TTL);
      return { settings };
    },
  });
  return async ({ installation, repo }, client) =>
    (await cache.forceFetch(`${installation}/${repo.toLowerCase()}`, { context: { repo, client } })).settings;
}
