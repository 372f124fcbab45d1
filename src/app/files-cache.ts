import { LRUCache } from "lru-cache";
import type { Config } from "../config/config.js";
import type { GitHubClient } from "../github/api/client.js";
import { githubFilesLoader } from "../github/read/project-files.js";
import type { FilesLoader } from "../project-files/load.js";
import type { Job } from "./queue/job.js";

/** Gives a repository's docs and issue templates. They are requested only when a job first needs them. */
export type FilesCache = (job: Job, config: Config, client: GitHubClient) => FilesLoader;

/** The largest docs that are read take about 20 MB with their indexes, and ordinary ones far less. */
const CACHED_REPOSITORIES = 30;
/** Docs and templates cost up to 25 requests and seldom change, so they are cached this many times as long as settings. */
const TTL_FACTOR = 10;

export function createFilesCache(settingsTtlMs: number): FilesCache {
  const cache = new LRUCache<string, FilesLoader, FilesLoader>({
    max: CACHED_REPOSITORIES,
    ttl: settingsTtlMs * TTL_FACTOR,
    ttlAutopurge: true,
    memoMethod: (_key, _stale, { context }) => context,
  });
  return ({ installation, repo }, config, client) =>
    () => {
      const key = JSON.stringify([installation, repo.toLowerCase(), config.docs]);
      return cache.memo(key, { context: githubFilesLoader(client, repo, config) })();
    };
}
