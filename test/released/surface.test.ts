// What programs and workflows were written against in the latest release. Names may be added, but none may go.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, it } from "vitest";
import { cleanUp, ROOT, temporaryFolder } from "../app/processes.js";
import { runAction } from "../fake-github/run-action.js";
import { startScene } from "../github/scene.js";
import { NVCC, OPENING_ROWS } from "./reports.js";
import { CONFIG, cli, fieldsOf, fixturesOf, LATEST, readSurface, repositoryFiles } from "./surface.js";

const released = JSON.parse(readFileSync(join(fixturesOf(LATEST), "surface.json"), "utf8"));
const lost = (before, now) => before.filter((name) => !now.includes(name));

let surface = {};
beforeAll(async () => {
  surface = await readSurface(ROOT);
});
afterAll(cleanUp);

it.each(Object.keys(released))("keeps its %s", (kind) => {
  expect(lost(released[kind], surface[kind])).toEqual([]);
});

it.each([
  ["diagnose - --explain --repo acme/rocket --format text", "nvcc: not found"],
  ["diagnose --format markdown", "nvcc: not found"],
  ["signatures show toolchain/nvcc-missing", "id: toolchain/nvcc-missing"],
  ["signatures list fixed --dir .github/traceback-triage --format text", "rocket/empty-batch"],
  ["signatures new --from - --line 4 --id rocket/draft", "rocket/draft"],
])("runs `%s`", async (line, printed) => {
  expect(await cli(ROOT, line.split(" "), { input: NVCC })).toContain(printed);
});

it.each([
  ["--format text --state all", "nvcc"],
  ["--format html --state closed --label a,b --limit 1", "</html>"],
  ["--format jsonl --state open --since 2026-03-01", ""],
  ["--format csv --since 90d", "verdict"],
])("runs `scan %s`", async (line, printed) => {
  const input = JSON.stringify({ body: NVCC, state: "closed", labels: ["a", "b"] });
  const output = await cli(ROOT, ["scan", "--input", "-", ...line.split(" ")], { input });
  expect(printed ? output.includes(printed) : output === "").toBe(true);
});

it("gives the Action's outputs in the same forms, with the default label names", async () => {
  const { github, repo } = await startScene();
  const issue = repo.openIssue({ body: NVCC });
  const { outputs } = await runAction(github, issue.opened());
  expect(outputs).toMatchObject({
    verdict: "environment",
    signatures: "toolchain/nvcc-missing",
    "suggest-close": "true",
    skipped: "",
  });
  const topLevel = released.diagnoseFields.filter((field) => /^\w+$/.test(field));
  expect(lost(topLevel, fieldsOf(JSON.parse(outputs.diagnosis)))).toEqual([]);
  expect(issue.labels).toEqual(["triage: environment", "triage: suggest-close"]);
  issue.addLabel("triage: ignore", "lead");
  const ignored = await runAction(github, issue.opened());
  expect(ignored.outputs).toMatchObject({ verdict: "none", diagnosis: "null", skipped: expect.stringMatching(/./) });
});

it("has a library that works from a copy without node_modules, and keeps the default label names", async () => {
  const copy = temporaryFolder();
  cpSync(join(ROOT, "dist"), join(copy, "dist"), { recursive: true });
  const library = await import(pathToFileURL(join(copy, "dist/index.js")).href);
  const files = Object.entries(repositoryFiles()).map(([path, text]) => ({ path, text }));
  const settings = library.createSettings({
    config: files.find(({ path }) => path === CONFIG),
    signatures: files.slice(1),
  });
  expect(settings.problems).toEqual([]);
  const result = library.triage(OPENING_ROWS[0], settings);
  expect(library.renderSummary(result)).toContain("kernel cache");
  expect(library.maskSecrets(library.decodeText(Buffer.from("password=hunter2hunter2")))).not.toContain("hunter2");

  const roles = "environment usage upstream project unclassified suggest-close needs-info possible-regression".split(
    " ",
  );
  const names = Object.fromEntries(roles.map((role) => [role, `triage: ${role}`]));
  expect(library.createSettings().config.labels).toMatchObject(names);

  const broken = () => library.createSettings({ config: { path: "c.yml", text: "\nsugest-close: true" } });
  expect(broken).toThrow(library.InputError);
  expect(broken).toThrow(expect.objectContaining({ file: "c.yml", line: 2, reason: expect.any(String) }));
});
