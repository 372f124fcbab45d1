// Diagnosis is nine tenths of a scan's work, so a large scan shares it between the main thread and the worker pool.
import { availableParallelism } from "node:os";
import { pMapIterable } from "p-map";
import type { Diagnosis } from "../../diagnose/diagnosis.js";
import type { DiagnosisPool, PoolOptions } from "../../workers/pool.js";
import type { DiagnosisTask } from "../../workers/task.js";
import { runTasks } from "../../workers/thread.js";

/** A thread needs about this much input to repay the time that it takes to start and to warm up. */
const BYTES_PER_THREAD = 5_000_000;
/** The main thread reads every row and writes every result, so it cannot keep more threads than this busy. */
const MAX_THREADS = 7;
/** A thread has batches in hand, so that it does not run dry while the main thread diagnoses one. */
const BATCHES_PER_THREAD = 3;
/** Results keep the input's order. This many finished batches may wait in memory behind a slow one. */
const MAX_WAITING_BATCHES = 12;

/** The pool that suits an input of this size, or null if the main thread is quicker alone. */
export function poolOptionsFor(inputBytes: number, cores = availableParallelism()): PoolOptions | null {
  const maxThreads = Math.min(Math.floor(inputBytes / BYTES_PER_THREAD), cores - 1, MAX_THREADS);
  return maxThreads > 0 ? { maxThreads, runsPerThread: BATCHES_PER_THREAD } : null;
}

/**
 * Pairs each item with its diagnosis, in order. A batch goes to the pool if that has room, and is otherwise diagnosed
 * on this thread. The pool is closed at the end.
 */
export async function* diagnoseBatches<Item>(
  batches: AsyncIterable<readonly Item[]>,
  taskOf: (item: Item) => DiagnosisTask,
  pool: DiagnosisPool | null,
): AsyncGenerator<[Item, Diagnosis][]> {
  async function diagnoseBatch(items: readonly Item[]): Promise<[Item, Diagnosis][]> {
    const tasks = items.map(taskOf);
    // If a thread fails, its batch is done here: this thread has more memory, and a bug is reported in the usual way.
    const diagnoses = pool?.hasRoom() ? await pool.run(tasks).catch(() => runTasks(tasks)) : runTasks(tasks);
    return items.map((item, index) => [item, diagnoses[index] as Diagnosis]);
  }

  const concurrency = (pool?.capacity ?? 0) + 1;
  try {
    yield* pMapIterable(batches, diagnoseBatch, { concurrency, backpressure: concurrency + MAX_WAITING_BATCHES });
  } finally {
    await pool?.close();
  }
}
