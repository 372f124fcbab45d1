import { expect, it, vi } from "vitest";
import { PermanentFailure } from "../../../src/app/errors.js";
import { createDiagnoser } from "../../../src/app/jobs/diagnoser.js";
import { createSettings } from "../../../src/config/settings.js";
import { diagnose } from "../../../src/diagnose/diagnose.js";
import { REPORT } from "../fake-app.js";
import { SAME_THREAD_POOL } from "../in-process.js";

it("sends the pool one task of a repository at a time, and lets other repositories pass a slow one", async () => {
  const started = new Map();
  const diagnoser = createDiagnoser({
    run: ([{ report }]) => new Promise((resolve, reject) => started.set(report.title, { resolve, reject })),
  });
  const start = (repo, title) => diagnoser(repo, createSettings(), { title, body: "" });
  const [first, second] = [start("acme/slow", "slow 1"), start("acme/slow", "slow 2"), start("acme/quick", "quick")];
  await expect.poll(() => [...started.keys()]).toEqual(["slow 1", "quick"]);
  started.get("quick").resolve([]);
  started.get("slow 1").reject(new TypeError());
  await expect(first).rejects.toThrow("the diagnosis failed: TypeError");
  await expect.poll(() => started.has("slow 2")).toBe(true);
  started.get("slow 2").resolve(["found"]);
  expect(await second).toBe("found");
});

it("keeps to one thread while tasks are quick", async () => {
  const events = [];
  const diagnoser = createDiagnoser({
    async run([{ report }]) {
      events.push(`start ${report.title}`);
      await Promise.resolve();
      events.push(`end ${report.title}`);
      return ["found"];
    },
  });
  await Promise.all(["a", "b"].map((title) => diagnoser(`acme/${title}`, createSettings(), { title, body: "" })));
  expect(events).toEqual(["start a", "end a", "start b", "end b"]);
});

it.each([
  [{}, true],
  [{ code: "ERR_WORKER_OUT_OF_MEMORY" }, true],
  [{ code: "ERR_WORKER_INIT_FAILED" }, false],
])("given an error with %j, gives the job up: %s", async (fields, isPermanent) => {
  const diagnoser = createDiagnoser({ run: () => Promise.reject(Object.assign(new Error("issue text"), fields)) });
  const error = await diagnoser("acme/engine", createSettings(), REPORT).catch((thrown) => thrown);
  expect(error instanceof PermanentFailure).toBe(isPermanent);
  expect(error.message).not.toContain("issue text");
});

it("diagnoses as the engine does under each repository's settings, and each opening report only once", async () => {
  const run = vi.fn(SAME_THREAD_POOL.run);
  const diagnoser = createDiagnoser({ run });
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
