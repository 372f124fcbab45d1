import { Tinypool } from "tinypool";
import type { Diagnosis } from "../diagnose/diagnosis.js";
import type { DiagnosisTask } from "./task.js";

/** Worker threads that run `diagnose`, which is synchronous and takes seconds on a huge log. */
export interface DiagnosisPool {
  /** Runs the tasks on one thread, in order. Rejects if one of them throws, or if the thread dies. */
  run(tasks: readonly DiagnosisTask[]): Promise<Diagnosis[]>;
  /** How many runs the threads take at a time. Further ones wait in a queue. */
  readonly capacity: number;
  /** Whether another run would go to a thread, and not into the queue. */
  hasRoom(): boolean;
  close(): Promise<void>;
}

export interface PoolOptions {
  /** One thread starts at once. The others start when every thread is busy, and end when they have been idle. */
  readonly maxThreads: number;
  /** How many calls of `run` a thread is sent at a time. Above 1, a thread has work while the main one is busy. */
  readonly runsPerThread: number;
}

const IDLE_TIMEOUT_MS = 30_000;
/** A report that needs more memory than this ends its thread and not the process. A small young heap saves memory. */
const THREAD_HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 1024 };

export function openDiagnosisPool({ maxThreads, runsPerThread }: PoolOptions): DiagnosisPool {
  const pool = new Tinypool({
    // The build puts thread.ts beside this module's chunk in dist/.
    filename: new URL("workers-thread.js", import.meta.url).href,
    name: "runTasks",
    minThreads: 1,
    maxThreads,
    concurrentTasksPerWorker: runsPerThread,
    idleTimeout: IDLE_TIMEOUT_MS,
    resourceLimits: THREAD_HEAP,
  });
  const capacity = maxThreads * runsPerThread;
  const unfinishedRuns = new Set<{ readonly reject: (error: unknown) => void }>();
  const abandonRuns = (error: unknown): void => {
    for (const { reject } of unfinishedRuns) reject(error);
    pool.cancelPendingTasks();
  };
  // Tinypool reports here a thread that could not start. It would leave the queued runs waiting for ever.
  pool.on("error", abandonRuns);
  return {
    run: (tasks) =>
      new Promise((resolve, reject) => {
        const run = { reject };
        unfinishedRuns.add(run);
        pool
          .run(tasks)
          .finally(() => unfinishedRuns.delete(run))
          .then(resolve, reject);
      }),
    capacity,
    hasRoom: () => unfinishedRuns.size < capacity,
    // Tinypool's `destroy` throws an uncaught TypeError if a thread fails while it waits for that thread to end.
    async close() {
      abandonRuns(new Error("the worker threads were stopped"));
      await Promise.all(pool.threads.map((thread) => thread.terminate()));
    },
  };
}
