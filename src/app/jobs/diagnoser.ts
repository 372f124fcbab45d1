import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Settings } from "../../config/settings.js";
import type { Diagnosis, Report } from "../../diagnose/diagnosis.js";
import type { DiagnosisPool, PoolOptions } from "../../workers/pool.js";
import { createTask, type DiagnosisTask, jsonHash } from "../../workers/task.js";
import { AppError, describeError, PermanentFailure } from "../errors.js";

/** Diagnoses a report in the worker pool, so that the main thread stays free to answer webhooks and renew locks. */
export type Diagnoser = (repo: string, settings: Settings, report: Report) => Promise<Diagnosis>;

/** These threads are for isolation more than for speed: a slow report occupies one, and nothing waits behind it. */
export const APP_POOL: PoolOptions = { maxThreads: 4, runsPerThread: 1 };

/** An ordinary diagnosis takes milliseconds. */
const SLOW_TASK_MS = 500;
const CACHED_CHARACTERS = 4_000_000;
const CACHE_TTL_MS = 60 * 60_000;

export function createDiagnoser(pool: Pick<DiagnosisPool, "run">): Diagnoser {
  // Each run diagnoses the repository's recent issues again, to look for duplicates.
  const cache = new LRUCache<string, Diagnosis>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (diagnosis) => JSON.stringify(diagnosis).length,
    ttl: CACHE_TTL_MS,
  });
  const lastTaskByRepo = new Map<string, Promise<unknown>>();
  let nextStart: Promise<unknown> = Promise.resolve();

  /**
   * A task starts when the one before it has finished or has proved slow. One thread keeps up with GitHub, and each
   * costs memory, so this lets the pool start another only to get past a slow task.
   */
  async function run(task: DiagnosisTask): Promise<Diagnosis> {
    const start = nextStart;
    const result = start.then(() => pool.run([task]));
    nextStart = start.then(() =>
      Promise.race([Promise.allSettled([result]), sleep(SLOW_TASK_MS, null, { ref: false })]),
    );
    const [diagnosis] = await result.catch((error: unknown) => {
      throw asJobError(error);
    });
    return diagnosis as Diagnosis;
  }

  /** A repository's tasks run one after another, so that its huge logs or costly patterns hold only one thread. */
  function runInTurn(repo: string, task: DiagnosisTask): Promise<Diagnosis> {
    const diagnosis = Promise.allSettled([lastTaskByRepo.get(repo)]).then(() => run(task));
    lastTaskByRepo.set(repo, diagnosis);
    return diagnosis.finally(() => {
      if (lastTaskByRepo.get(repo) === diagnosis) lastTaskByRepo.delete(repo);
    });
  }

  return async (repo, settings, report) => {
    const task = createTask(report, settings);
    // Attached logs are too large to hash on the main thread, and the search for duplicates does not fetch them.
    if (report.files?.length || report.replies?.length) return runInTurn(repo, task);
    const key = jsonHash([task.catalog.hash, task.project, report]);
    const diagnosis = cache.get(key) ?? (await runInTurn(repo, task));
    cache.set(key, diagnosis);
    return diagnosis;
  };
}

/**
 * A diagnosis that throws, or that fills its thread's heap, would do so again. Any other error with a `code` comes from
 * Node, such as a thread that could not start, and is worth a retry.
 */
function asJobError(error: unknown): AppError {
  const code = error instanceof Error && "code" in error ? error.code : undefined;
  const message = `the diagnosis failed: ${describeError(error)}`;
  return code === undefined || code === "ERR_WORKER_OUT_OF_MEMORY"
    ? new PermanentFailure(message)
    : new AppError(message);
}
