import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { parse as parseYaml } from "yaml";
import { findProgram } from "../../../scripts/chromium.js";
import { DEFAULT_CONFIG, parseConfig } from "../../../src/config/config.js";
import { folderWith, run } from "../run.js";

const WORKFLOW = ".github/workflows/traceback-triage.yml";
const CONFIG = ".github/traceback-triage.yml";

async function init(files: Record<string, string | Buffer> = {}, ...flags: string[]) {
  const path = folderWith(files);
  const result = await run(["init", ...flags, path()]);
  expect(result.status).toBe(0);
  const read = (name: string) => readFileSync(path(name), "utf8");
  return { ...result, path, read, project: () => parseConfig(read(CONFIG), CONFIG).project };
}

describe("init", () => {
  it("writes the example workflow, and a valid config even with no manifest", async () => {
    const { read, project } = await init();
    expect(read(WORKFLOW)).toBe(readFileSync("examples/workflow.yml", "utf8"));
    expect(project()).toEqual(DEFAULT_CONFIG.project);
  });

  it("never overwrites, under either extension", async () => {
    const { read, path, stdout } = await init({ [WORKFLOW]: "mine", ".github/traceback-triage.yaml": "mine too" });
    expect(read(WORKFLOW)).toBe("mine");
    expect(existsSync(path(CONFIG))).toBe(false);
    expect(stdout.match(/^Kept /gm)).toHaveLength(2);
  });

  it("finds the repository's root from a folder inside it", async () => {
    const path = folderWith({ ".git/HEAD": "", "docs/index.md": "" });
    const cwd = vi.spyOn(process, "cwd").mockReturnValue(path("docs"));
    onTestFinished(() => cwd.mockRestore());
    await run(["init"]);
    expect(existsSync(path(WORKFLOW))).toBe(true);
  });

  it.each([
    [
      "pyproject.toml",
      '[project]\nname = "kiln-engine"\n[tool.setuptools]\npackages = ["kiln", "kiln.io"]',
      ["kiln-engine", "kiln"],
    ],
    ["pyproject.toml", '[project]\nname = "kiln"\n[tool.setuptools.packages.find]\nwhere = ["src"]', ["kiln"]],
    ["python/pyproject.toml", "\ufeff[tool.poetry]\r\nname = 'kiln'\r\n", ["kiln"]],
    ["setup.py", 'Extension(name="other")\nsetup(\n  name="kiln",\n)\ndef teardown_setup(): pass', ["kiln"]],
    ["setup.cfg", "[metadata]\nname = kiln\n", ["kiln"]],
    ["packages/io/package.json", Buffer.from('\ufeff{"name": "@kiln/io"}', "utf16le"), ["@kiln/io"]],
    ["Cargo.toml", '[package]\nname = "kiln-rs"\n[lib]\nname = "kiln_rs"', ["kiln-rs"]],
    ["go.mod", "module example.com/acme/kiln\n\ngo 1.22", ["example.com/acme/kiln"]],
    ["pom.xml", "<parent><groupId>org.framework</groupId></parent><groupId>com.acme.kiln</groupId>", ["com.acme.kiln"]],
    ["pom.xml", "<dependencies><groupId>org.other</groupId></dependencies>", undefined],
    ["build.gradle.kts", 'group = "com.acme.kiln"', ["com.acme.kiln"]],
    ["src/Kiln/Kiln.Core.csproj", "<Project/>", ["Kiln.Core"]],
    ["third_party/zlib/CMakeLists.txt", "project(zlib)", undefined],
    ["web/package.json", '{"name": "client"}', undefined],
    ["package.json", '{"name": "a\\"\\ncomment: false"}', undefined],
  ])("reads the project's names from %s (%#)", async (name, text, packages) => {
    expect((await init({ [name]: text })).project().packages).toEqual(packages ?? []);
  });

  it("sets a model up with --model, and names the lines that existing files lack", async () => {
    const { read, stdout } = await init({}, "--model");
    expect(parseYaml(read(WORKFLOW)).jobs.triage.steps[0].with["model-key"]).toContain("secrets.TRIAGE_MODEL_KEY");
    expect(parseConfig(read(CONFIG), CONFIG).model.write).toBe(true);
    expect(stdout).toContain("traceback-triage model check");
    const kept = await init({ [CONFIG]: "brief: true" }, "--model");
    expect([kept.read(CONFIG), kept.stdout]).toEqual(["brief: true", expect.stringContaining("write: true")]);
  });

  it("reads CMake's libraries, but not a submodule's", async () => {
    const cmake = "project(kiln CXX)\nadd_library(kiln_io SHARED io.cpp)\nadd_library(cuda SHARED IMPORTED)";
    const { project } = await init({ "CMakeLists.txt": cmake, "fmt/.git": "", "fmt/CMakeLists.txt": "project(fmt)" });
    expect(project()).toEqual({ packages: ["kiln"], libraries: ["libkiln_io"], images: [] });
  });

  it("goes on after a broken manifest", async () => {
    const { stderr, project } = await init({ "pyproject.toml": "[project", "package.json": '{"name": "kiln"}' });
    expect(stderr).toContain("warning: pyproject.toml was skipped");
    expect(project().packages).toEqual(["kiln"]);
  });
});

const ACTIONLINT = process.env.ACTIONLINT_PATH || findProgram("actionlint");
if (!ACTIONLINT) console.warn("Skipping the workflow checks: put actionlint on PATH, or set ACTIONLINT_PATH.");

describe.skipIf(!ACTIONLINT)("actionlint", () => {
  function lint(input: string): string {
    const { status, stdout, stderr, error } = spawnSync(ACTIONLINT, ["-"], { input, encoding: "utf8" });
    return status === 0 ? "" : `${error ?? ""}${stdout}${stderr}` || `status ${status}`;
  }
  const filesIn = (folder: string, ending: RegExp) =>
    (existsSync(folder) ? readdirSync(folder) : [])
      .filter((name) => ending.test(name))
      .map((name) => `${folder}/${name}`);
  const shown = [...filesIn(".", /^README\.md$/), ...filesIn("docs", /\.md$/)].flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/^( *)```ya?ml\n(.*?)^ *```/gms)]
      .map(([, indent, block]) => [page, block.replace(new RegExp(`^${indent}`, "gm"), "")])
      .filter(([, block]) => /^on:/m.test(block) && /^jobs:/m.test(block)),
  );
  const ours = filesIn(".github/workflows", /\.ya?ml$/).map((file) => [file, readFileSync(file, "utf8")]);

  it("passes what init writes, and would catch a mistake in it", async () => {
    const workflow = (await init()).read(WORKFLOW);
    expect(lint(workflow)).toBe("");
    expect(lint(workflow.replace("runs-on", "run-on"))).toContain("run-on");
  });

  it.each([...ours, ...shown])("passes the workflow in %s", (_, workflow) => {
    expect(lint(workflow)).toBe("");
  });
});
