// The pool with real threads, from a copy of dist/ that has no node_modules above it.
import { cpSync, rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { createSettings } from "../../src/config/settings.js";
import { diagnose } from "../../src/diagnose/diagnose.js";
import { createTask } from "../../src/workers/task.js";
import { folderWith, NVCC, OWN_BUG } from "../cli/run.js";
import { requireFreshDist } from "../fresh-dist.js";

beforeAll(requireFreshDist);

const TASK = createTask({ title: "It stops", body: NVCC }, createSettings());

async function openBuiltPool({ without = "" } = {}) {
  const path = folderWith();
  cpSync("dist", path("dist"), { recursive: true });
  if (without) rmSync(path(without));
  const { openDiagnosisPool } = await import(pathToFileURL(path("dist/chunks/workers.js")).href);
  const pool = openDiagnosisPool({ maxThreads: 2, runsPerThread: 1 });
  onTestFinished(() => pool.close());
  return pool;
}

it("diagnoses as the main thread does, by the repository's own config and signatures", async () => {
  const text = "{id: own/tiles, kind: usage, title: No tiles, patterns: out of tiles, cause: None., fix: Add one.}";
  const settings = createSettings({
    repo: "acme/widget",
    config: { path: "config.yml", text: "signatures: { disable: toolchain/* }" },
    signatures: [{ path: "tiles.yml", text }],
  });
  const reports = ["RuntimeError: out of tiles", NVCC, OWN_BUG].map((body) => ({ title: "It stops", body }));
  const diagnoses = await (await openBuiltPool()).run(reports.map((report) => createTask(report, settings)));
  expect(diagnoses[0].findings[0].signature).toBe("own/tiles");
  expect(diagnoses).toEqual(reports.map((report) => diagnose(report, settings.catalog, settings.project)));
});

it("has no room while every thread has its share, and goes on after a task that throws", async () => {
  const pool = await openBuiltPool();
  const runs = [pool.run([{}]), pool.run([TASK])];
  expect(pool.hasRoom()).toBe(false);
  expect(await Promise.allSettled(runs)).toMatchObject([{ reason: { name: "TypeError" } }, { status: "fulfilled" }]);
  expect(pool.hasRoom()).toBe(true);
});

it("rejects every run, queued ones too, when no thread can start", async () => {
  const pool = await openBuiltPool({ without: "dist/chunks/workers-thread.js" });
  const outcomes = await Promise.allSettled([1, 2, 3, 4].map(() => pool.run([TASK])));
  expect(outcomes.map(({ reason }) => reason.code)).toEqual(Array(4).fill("ERR_MODULE_NOT_FOUND"));
});
