// Diagnosis is nine tenths of a scan, and needs nothing but the report. So a second thread takes a share of a large file.

import { stat } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { SettingsFor } from "../../config/settings.js";
import { diagnose } from "../../diagnose/diagnose.js";
import type { Diagnosis, Report } from "../../diagnose/diagnosis.js";
import type { SettingsFiles } from "../input/settings-files.js";
import { restrainCompiler } from "./compiler.js";

export interface Task {
  readonly repo: string | null;
  readonly report: Report;
}

export type Thread = Pick<Worker, "on" | "postMessage" | "terminate">;

/** A smaller file is done before a thread has warmed up. */
const LARGE_FILE_BYTES = 2_000_000;
/** The batches that the thread is given at once, so that it has work while this one is too busy to send more. */
const QUEUED = 3;
/** The batches that may wait for an earlier one. */
const MAX_WAITING = 12;
/** V8 collects sooner under a lower limit. A report that needs more ends the thread, and not the scan. */
const HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 512 };

export function diagnoseAll(tasks: readonly Task[], settingsFor: SettingsFor): Diagnosis[] {
  return tasks.map(({ repo, report }) => diagnose(report, settingsFor(repo).catalog, settingsFor(repo).project));
}

/** Null where it would not pay. A pipe has no size, so its results are never held back for later rows. */
export async function threadFor(path: string, files: SettingsFiles): Promise<Thread | null> {
  const size = path === "-" ? 0 : ((await stat(path).catch(() => null))?.size ?? 0);
  if (size < LARGE_FILE_BYTES || availableParallelism() < 2) return null;
  // Beside this module's chunk in dist/.
  const script = new URL("scan-thread.js", import.meta.url);
  const thread = new Worker(script, { workerData: files, resourceLimits: HEAP });
  // Any earlier, and the changed flags would void the cached code that the thread starts from.
  return thread.once("online", restrainCompiler);
}

interface Batch<Item> {
  readonly items: readonly Item[];
  /** Null if the thread died before it answered. */
  readonly answer: Promise<Diagnosis[] | null>;
  isDone: boolean;
}

/** Gives each batch its diagnoses, in order. A batch goes to the thread if it has room, and is otherwise done here. */
export async function* onTwoThreads<Item>(
  batches: AsyncIterable<readonly Item[]>,
  taskOf: (item: Item) => Task,
  settingsFor: SettingsFor,
  thread: Thread | null,
): AsyncGenerator<[Item, Diagnosis][]> {
  const waiting: Batch<Item>[] = [];
  const asked: ((answer: Diagnosis[] | null) => void)[] = [];
  let room = thread ? QUEUED : 0;
  thread?.on("message", (answer: Diagnosis[]) => asked.shift()?.(answer));
  // Its work is then done here, where a fault of the program's is met again and reported as any other.
  thread?.on("error", () => {
    room = 0;
    for (const settle of asked.splice(0)) settle(null);
  });

  function start(items: readonly Item[]): Batch<Item> {
    const tasks = items.map(taskOf);
    if (asked.length >= room) return { items, answer: Promise.resolve(diagnoseAll(tasks, settingsFor)), isDone: true };
    thread?.postMessage(tasks);
    const answer = new Promise<Diagnosis[] | null>((resolve) => asked.push(resolve));
    const batch = { items, isDone: false, answer: answer.finally(() => Object.assign(batch, { isDone: true })) };
    return batch;
  }

  async function* finish(mayWait: number): AsyncGenerator<[Item, Diagnosis][]> {
    while (waiting[0]?.isDone || waiting.length > mayWait) {
      const { items, answer } = waiting.shift() as Batch<Item>;
      const diagnoses = (await answer) ?? diagnoseAll(items.map(taskOf), settingsFor);
      yield items.map((item, at) => [item, diagnoses[at] as Diagnosis]);
    }
  }

  try {
    for await (const items of batches) {
      waiting.push(start(items));
      yield* finish(MAX_WAITING);
    }
    yield* finish(0);
  } catch (error) {
    // What came before the damage in a file is good.
    yield* finish(0);
    throw error;
  } finally {
    await thread?.terminate();
  }
}
