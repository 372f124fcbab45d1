import { LRUCache } from "lru-cache";
import type { Job } from "../queue/job.js";
import type { Postponement } from "../queue/queue.js";

/** Keeps one busy, slow or rate-limited installation or repository from occupying all of a worker's slots. */
export interface Scheduler {
  /** Gives the job a slot and returns null, or says when to try again. */
  enter(job: Job): Postponement | null;
  leave(job: Job): void;
  /** Starts none of the installation's jobs until its rate limit has passed. */
  pause(job: Job, retryAfterMs: number | null): Postponement;
}

const RUNS_PER_INSTALLATION = 4;
const RUNS_PER_REPOSITORY = 2;
const MIN_WAIT_MS = 100;
/** Postponed jobs are retried this far apart, so that a long backlog costs little while it waits. */
const SPACING_MS = 10;
const FIRST_PAUSE_MS = 60_000;
const MAX_PAUSE_MS = 3_600_000;
const CACHED_INSTALLATIONS = 10_000;

interface InstallationState {
  pausedUntil: number;
  lastPauseMs: number;
  /** When the most recently postponed job is due. */
  lastRetryAt: number;
}

export function createScheduler(now: () => number = Date.now): Scheduler {
  const running = new Set<Job>();
  const states = new LRUCache<number, InstallationState>({
    max: CACHED_INSTALLATIONS,
    memoMethod: () => ({ pausedUntil: 0, lastPauseMs: 0, lastRetryAt: 0 }),
  });

  function postpone(state: InstallationState): Postponement {
    state.lastRetryAt = Math.max(state.lastRetryAt + SPACING_MS, state.pausedUntil, now() + MIN_WAIT_MS);
    return { waitMs: state.lastRetryAt - now() };
  }

  return {
    enter(job) {
      const state = states.memo(job.installation);
      const siblings = [...running].filter(({ installation }) => installation === job.installation);
      const crowded =
        siblings.length >= RUNS_PER_INSTALLATION ||
        siblings.filter(({ repo }) => repo === job.repo).length >= RUNS_PER_REPOSITORY;
      if (crowded || now() < state.pausedUntil) return postpone(state);
      running.add(job);
      return null;
    },
    leave: (job) => void running.delete(job),
    pause(job, retryAfterMs) {
      const state = states.memo(job.installation);
      // Several running jobs may hit the same rate limit. Only the first of them lengthens the pause.
      if (now() >= state.pausedUntil) {
        // Without a Retry-After header, GitHub asks for a pause of a minute, and a longer one if that was too short.
        const wasTooShort = now() < state.pausedUntil + state.lastPauseMs;
        state.lastPauseMs = Math.max(FIRST_PAUSE_MS, wasTooShort ? state.lastPauseMs * 2 : 0);
      }
      state.lastPauseMs = Math.min(state.lastPauseMs, MAX_PAUSE_MS);
      state.pausedUntil = Math.max(state.pausedUntil, now() + (retryAfterMs ?? state.lastPauseMs));
      return postpone(state);
    },
  };
}
