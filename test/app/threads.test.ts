import { EventEmitter } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
import { createDiagnoser } from "../../src/app/threads/diagnoser.js";
import { createPool, threadsFrom } from "../../src/app/threads/pool.js";
import { createSettings } from "../../src/config/settings.js";
import { diagnose } from "../../src/diagnose/diagnose.js";
import { REPORT } from "./fake-app.js";
import { localThread } from "./in-process.js";

function open(openThread) {
  const pool = createPool(openThread);
  onTestFinished(pool.close);
  return pool;
}

/** Threads that answer when the test says so, under a clock that the test moves. */
function manualPool() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const threads = [];
  const pool = open(() => {
    const tasks = [];
    const thread = Object.assign(new EventEmitter(), {
      tasks,
      postMessage: (task) => tasks.push(task),
      terminate: vi.fn(),
    });
    setTimeout(() => thread.emit("message", { kind: "ready" }));
    threads.push(thread);
    return thread;
  });
  return { pool, threads };
}

it("gives a slow repository one thread, moves the others to a second, and ends that when idle", async () => {
  const { pool, threads } = manualPool();
  for (const task of ["slow 1", "slow 2"]) void pool.run("acme/slow", task);
  vi.advanceTimersByTime(5000);
  expect(threads.map(({ tasks }) => tasks)).toEqual([["slow 1"]]);
  const quick = pool.run("acme/quick", "quick");
  vi.advanceTimersByTime(1);
  expect(threads.map(({ tasks }) => tasks)).toEqual([["slow 1"], ["quick"]]);
  threads[1].emit("message", { kind: "done", diagnosis: "found" });
  expect(await quick).toBe("found");
  vi.advanceTimersByTime(31_000);
  expect(threads.map(({ terminate }) => terminate.mock.calls.length)).toEqual([0, 1]);
});

it("starts at most four threads, and replaces one that dies", async () => {
  const { pool, threads } = manualPool();
  const [first] = [1, 2, 3, 4, 5].map((task) => pool.run(`acme/${task}`, task));
  vi.advanceTimersByTime(10_000);
  expect(threads).toHaveLength(4);
  threads[0].emit("error", Object.assign(new Error("heap"), { code: "ERR_WORKER_OUT_OF_MEMORY" }));
  await expect(first).rejects.toThrow("a diagnosis thread died: Error ERR_WORKER_OUT_OF_MEMORY");
  vi.advanceTimersByTime(1000);
  expect(threads[4].tasks).toEqual([5]);
});

it("fails a task when no thread can start, or when the engine throws", async () => {
  const missing = open(threadsFrom(new URL("missing.js", import.meta.url)));
  await expect(missing.run("acme/engine", {})).rejects.toThrow("a diagnosis thread died");
  await expect(open(localThread).run("acme/engine", {})).rejects.toThrow("the diagnosis failed: TypeError");
});

it("diagnoses as the engine does under each repository's settings, and each text only once", async () => {
  const pool = open(localThread);
  const run = vi.spyOn(pool, "run");
  const diagnoser = createDiagnoser(pool);
  const disabling = { path: "config", text: "signatures: { disable: toolchain/* }" };
  const reports = [REPORT, REPORT, { ...REPORT, replies: [{ source: "comment", body: "That fixed it, thanks!" }] }];
  for (const config of [undefined, disabling]) {
    const settings = createSettings({ repo: "acme/engine", config });
    for (const report of reports) {
      expect(await diagnoser("acme/engine", settings, report)).toEqual(
        diagnose(report, settings.catalog, settings.project),
      );
    }
  }
  expect(run).toHaveBeenCalledTimes(4);
});
