import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { diagnoseBatches, poolOptionsFor } from "../../../src/cli/scan/diagnose-batches.js";
import { createSettings } from "../../../src/config/settings.js";
import { createTask } from "../../../src/workers/task.js";
import { runTasks } from "../../../src/workers/thread.js";

const ERRORS = Array.from({ length: 40 }, (_, index) => `KeyError: 'tile_${index}'`);
const PAIRED = ERRORS.map((error) => [error, error]);
const settings = createSettings({ repo: "acme/widget" });

/** Has room for two of every three batches, and answers late. It fails from the run of that number on. */
function slowPool(failsFrom = Number.POSITIVE_INFINITY) {
  let asked = 0;
  const run = vi.fn(async (tasks) => {
    const fails = run.mock.calls.length >= failsFrom;
    await sleep(5);
    if (fails) throw new Error("out of memory");
    return runTasks(tasks);
  });
  return { capacity: 3, hasRoom: () => ++asked % 3 > 0, run, close: vi.fn() };
}

async function* batches(error?) {
  for (const body of ERRORS) yield await nextTurn([body]);
  if (error) throw error;
}

async function collect(source, pool, found = []) {
  for await (const batch of diagnoseBatches(source, (body) => createTask({ title: "It stops", body }, settings), pool))
    found.push(...batch.map(([body, { findings }]) => [body, findings[0]?.rootCause.text]));
  return found;
}

it("shares the batches out and keeps their order", async () => {
  const pool = slowPool();
  expect(await collect(batches(), pool)).toEqual(PAIRED);
  expect(pool.run).toHaveBeenCalledTimes(27);
  expect(pool.close).toHaveBeenCalled();
});

it("loses nothing when a thread dies", async () => {
  expect(await collect(batches(), slowPool(2))).toEqual(PAIRED);
});

it("gives what came before the damage in a file", async () => {
  const found = [];
  await expect(collect(batches(new Error("cut off")), slowPool(), found)).rejects.toThrow("cut off");
  expect(found).toEqual(PAIRED);
});

it.each([
  [1e6, 16, undefined],
  [1e9, 1, undefined],
  [1e9, 2, 1],
  [12e6, 16, 2],
  [1e9, 64, 7],
])("scans %i bytes on %i cores with %s worker threads", (bytes, cores, threads) => {
  expect(poolOptionsFor(bytes, cores)?.maxThreads).toBe(threads);
});
