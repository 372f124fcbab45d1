import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { build } from "rolldown";
import { beforeAll, expect, it } from "vitest";
import { folderWith } from "../cli/run.js";
import { requireFreshDist } from "../fresh-dist.js";

beforeAll(requireFreshDist);

const files = readdirSync("dist", { recursive: true })
  .map((name) => name.replaceAll("\\", "/"))
  .filter((name) => statSync(join("dist", name)).isFile());
const scripts = files.filter((name) => name.endsWith(".js"));
const read = (name) => readFileSync(join("dist", name), "utf8");

/** Every file that an entry point can load, at once or lazily. */
function reachedFrom(entry) {
  const reached = new Set([entry]);
  for (const name of reached) {
    for (const [, path] of read(name).matchAll(/(?:^import .*|^import |\bimport\()"(\.[^"]+\.js)"/gm)) {
      reached.add(posix.join(posix.dirname(name), path));
    }
  }
  return [...reached];
}

it("holds each module once, in under 10 MB", () => {
  const modules = scripts.flatMap((name) => [...new Set(read(name).match(/^\s*\/\/ (?:node_modules|src)\/\S+$/gm))]);
  expect(modules).toContain("// node_modules/zod/v4/core/schemas.js");
  expect(modules.filter((name, index) => modules.indexOf(name) !== index)).toEqual([]);
  expect(files.reduce((sum, name) => sum + statSync(join("dist", name)).size, 0)).toBeLessThan(10e6);
});

it("has no hash in a file's name, and no path of the machine that built it", () => {
  expect(scripts.filter((name) => name !== name.toLowerCase())).toEqual([]);
  expect(scripts.filter((name) => read(name).includes(resolve("node_modules")))).toEqual([]);
});

it("lets the App alone load Probot and BullMQ", () => {
  const loading = (file) =>
    ["action.js", "cli.js", "index.js", "app.js"].filter((entry) => reachedFrom(entry).includes(file));
  expect([loading("packages/probot.js"), loading("packages/bullmq.js")]).toEqual([["app.js"], ["app.js"]]);
});

it("loads the Markdown parser only for the library, or when a run reads docs or makes a report", () => {
  const importers = scripts.filter((name) => /^import .*\/(?:markdown-it|project-docs)\.js"/m.test(read(name)));
  expect(importers.sort()).toEqual([
    "chunks/backlog-page.js",
    "chunks/cli-init-command.js",
    "chunks/cli-input-checkout-files.js",
    "chunks/project-docs.js",
    "index.js",
  ]);
});

it("has a library that its users can bundle in turn", async () => {
  const path = folderWith({
    "use.js": `import { createSettings, triage } from ${JSON.stringify(resolve("dist/index.js"))};
      const settings = createSettings({ config: { path: "c.yml", text: "suggest-close: no" } });
      console.log(triage({ body: "sh: 1: nvcc: not found" }, settings).verdict, settings.config.suggestClose);`,
  });
  await build({ input: path("use.js"), platform: "node", output: { file: path("one.mjs") } });
  expect(execFileSync(process.execPath, [path("one.mjs")], { encoding: "utf8", env: {} })).toBe("environment []\n");
});
