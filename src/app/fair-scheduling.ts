import { LRUCache } from "lru-cache";
import type { Job } from "./queue/job.js";
import type { Postponement } from "./queue/queue.js";

/** Keeps one busy, slow or rate-limited installation or repository from taking every place in a worker. */
export interface Shares {
  /** Takes a place for the job, or says when to ask again. */
  enter(job: Job): Postponement | null;
  leave(job: Job): void;
  /** Starts none of the installation's jobs until its rate limit has passed. */
  pause(job: Job, retryAfterMs: number | null): Postponement;
}

const RUNS_PER_INSTALLATION = 4;
const RUNS_PER_REPOSITORY = 2;
const LEAST_WAIT_MS = 100;
/** Jobs that were turned away come back this far apart, so a long backlog costs little while it waits. */
const SPACING_MS = 10;
const FIRST_PAUSE_MS = 60_000;
const MAX_PAUSE_MS = 3_600_000;
const KEPT_INSTALLATIONS = 10_000;

interface RateLimitState {
  pausedUntil: number;
  lastPauseMs: number;
  lastReturn: number;
}

export function createShares(now: () => number = Date.now): Shares {
  const running = new Set<Job>();
  const standings = new LRUCache<number, RateLimitState>({
    max: KEPT_INSTALLATIONS,
    memoMethod: () => ({ pausedUntil: 0, lastPauseMs: 0, lastReturn: 0 }),
  });

  function turnAway(standing: RateLimitState): Postponement {
    standing.lastReturn = Math.max(standing.lastReturn + SPACING_MS, standing.pausedUntil, now() + LEAST_WAIT_MS);
    return { waitMs: standing.lastReturn - now() };
  }

  return {
    enter(job) {
      const standing = standings.memo(job.installation);
      const siblings = [...running].filter(({ installation }) => installation === job.installation);
      const crowded =
        siblings.length >= RUNS_PER_INSTALLATION ||
        siblings.filter(({ repo }) => repo === job.repo).length >= RUNS_PER_REPOSITORY;
      if (crowded || now() < standing.pausedUntil) return turnAway(standing);
      running.add(job);
      return null;
    },
    leave: (job) => void running.delete(job),
    pause(job, retryAfterMs) {
      const standing = standings.memo(job.installation);
      // Runs that were under way together meet the same limit, which counts once.
      if (now() >= standing.pausedUntil) {
        // Where GitHub names no time, it asks for a minute, and longer each time that proves too short.
        const again = now() < standing.pausedUntil + standing.lastPauseMs;
        standing.lastPauseMs = Math.max(FIRST_PAUSE_MS, again ? standing.lastPauseMs * 2 : 0);
      }
      standing.lastPauseMs = Math.min(standing.lastPauseMs, MAX_PAUSE_MS);
      standing.pausedUntil = Math.max(standing.pausedUntil, now() + (retryAfterMs ?? standing.lastPauseMs));
      return turnAway(standing);
    },
  };
}
