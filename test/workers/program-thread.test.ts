import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, beforeAll, expect, it } from "vitest";
import { cleanUp, ROOT, run, temporaryFolder, until } from "../app/processes.js";
import { requireFreshDist } from "../fresh-dist.js";

beforeAll(requireFreshDist);
afterEach(cleanUp);

const BUILT = pathToFileURL(join(ROOT, "dist/chunks/workers-program-thread.js"));

/** Starts a program whose thread runs this code. */
function start(code, ...args) {
  const folder = temporaryFolder();
  writeFileSync(
    join(folder, "program.mjs"),
    `import { writeSync } from "node:fs";
    import { resourceLimits } from "node:worker_threads";
    import { runInThread } from "${BUILT}";
    const say = (text) => writeSync(1, text + "\\n");
    await runInThread(import.meta.url, async () => { ${code} });`,
  );
  return run(process.execPath, ["program.mjs", ...args], {}, folder);
}

it("runs the program once, with its arguments and a bounded heap, and exits with its code", async () => {
  const code = "console.log(process.argv.slice(2).join(), resourceLimits.maxOldGenerationSizeMb); process.exitCode = 3";
  const program = start(code, "a", "--b");
  expect([await program.exited, program.output()]).toEqual([3, "a,--b 2000\n"]);
});

it("reports an error that the program does not catch", async () => {
  const program = start('throw new Error("no such tile")');
  expect([await program.exited, program.output()]).toEqual([1, expect.stringContaining("no such tile")]);
});

it("is ended by a signal that the program does not listen for", async () => {
  const program = start('say("busy"); for (;;);');
  await until(() => program.output().includes("busy"), "the start");
  expect(await program.stop("SIGINT")).toBeNull();
});

it("passes on the first signal that the program listens for, and is ended by a second", async () => {
  // Standard output passes through the main thread, so "ready" shows that it has heard of the listener.
  const program = start(`process.on("SIGTERM", (signal) => { say(signal); for (;;); });
    setInterval(() => console.log("ready"), 50);`);
  await until(() => program.output().includes("ready"), "the start");
  program.signal("SIGTERM");
  await until(() => program.output().includes("SIGTERM"), "the listener");
  expect(await program.stop("SIGTERM")).toBeNull();
});
