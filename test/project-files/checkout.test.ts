import { readFileSync, symlinkSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { parseConfig } from "../../src/config/config.js";
import { folderWith, fromJsonl, run, toJsonl } from "../cli/run.js";
import { answers, startModel } from "../model/stand-in.js";
import { FILES, logged, PAGE, PAGE_PATH, SECTION_URL, TEMPLATE_PATH, UNFILLED, VALVE } from "./examples.js";

const CONFIG = ".github/traceback-triage.yml";

function enter(files, folder = "") {
  const path = folderWith(files);
  const before = process.cwd();
  process.chdir(path(folder));
  onTestFinished(() => process.chdir(before));
  return path;
}
const diagnose = async (stdin, ...flags) =>
  JSON.parse((await run(["diagnose", "-", "--format", "json", ...flags], { stdin })).stdout);
const scan = async (rows, ...flags) =>
  fromJsonl((await run(["scan", "--input", "-", "--format", "jsonl", ...flags], { stdin: toJsonl(rows) })).stdout);

describe("diagnose", () => {
  it.each([
    ["a folder", {}, "", []],
    ["a folder of a Git checkout", { ".git/HEAD": "" }, "docs", []],
    ["a checkout, with --config", { "other.yml": "brief: true" }, "", ["--config", "other.yml"]],
  ])("finds docs and templates in %s", async (_, more, folder, flags) => {
    enter({ ...FILES, ...more }, folder);
    expect((await diagnose(VALVE, ...flags)).docs).toMatchObject({ path: PAGE_PATH, url: null });
    expect((await diagnose(UNFILLED, ...flags)).verdict).toBe("none");
  });

  it("prints the section's address", async () => {
    enter(FILES);
    const { stdout } = await run(["diagnose", "-", "--repo", "acme/widget"], { stdin: VALVE });
    expect(stdout).toMatch(new RegExp(`In the docs Stuck valves\n +${SECTION_URL}\n`));
  });

  it("reads the pages that config names instead, and warns of a name that holds none", async () => {
    enter({ ...FILES, "build/help/valves.md": PAGE, [CONFIG]: "docs: [./build/help/, guide.md]" });
    const { stdout, stderr } = await run(["diagnose", "-"], { stdin: VALVE });
    expect(stdout).toContain("build/help/valves.md#stuck-valves");
    expect(stderr).toMatch(/^warning: .*names guide\.md.*\n$/);
  });

  it("reads no page of another project, and follows no link out of the checkout", async () => {
    const outside = folderWith({ "faq.md": PAGE });
    const others = ["node_modules/a/faq.md", "third_party/b/faq.md", "module/faq.md", ".venv/faq.md"];
    const path = enter({ ".git/HEAD": "", "module/.git": "", ...Object.fromEntries(others.map((at) => [at, PAGE])) });
    symlinkSync(outside(), path("docs"));
    symlinkSync(outside("faq.md"), path("faq.md"));
    expect((await diagnose(VALVE)).docs).toBeNull();
  });

  it("does not search the projects below a folder that is no checkout", async () => {
    enter({ [`widget/${PAGE_PATH}`]: PAGE });
    expect((await diagnose(VALVE)).docs).toBeNull();
  });

  it("finds deep docs among more folders than it searches", async () => {
    const code = Array.from({ length: 2100 }, (_, index) => [`a${index}/main.c`, ""]);
    enter({ ".git/HEAD": "", ...Object.fromEntries(code), "docs/a/b/c/faq.md": PAGE });
    expect((await diagnose(VALVE)).docs.path).toBe("docs/a/b/c/faq.md");
  });
});

describe("scan --input", () => {
  const dated = (number, body, more = {}) => ({
    repo: "acme/widget",
    number,
    title: `Report ${number}`,
    body,
    author: `user${number}`,
    createdAt: `2026-03-0${number}T00:00:00Z`,
    ...more,
  });
  const answered = (number, answer, closedAt, role = "maintainer") =>
    dated(number, VALVE, { state: "closed", closedAt, thread: [{ role, body: answer }] });

  it.each([[[]], [["--config", CONFIG]]])("uses the files for the checkout's own rows (%j)", async (flags) => {
    enter({ ...FILES, [CONFIG]: "" });
    const rows = [{ body: VALVE }, { body: VALVE, repo: "acme/gadget" }, dated(1, UNFILLED), dated(2, UNFILLED)];
    const [own, foreign, , second] = await scan(rows, "--repo", "acme/widget", ...flags);
    expect([own.docs.url, foreign.docs]).toEqual([SECTION_URL, null]);
    expect(second).toMatchObject({ verdict: "none", related: [] });
  });

  const HISTORY = [
    dated(5, VALVE, { labels: ["sample"] }),
    answered(6, "Please set LATER_ISSUE=1.", "2026-03-06T01:00:00Z"),
    answered(4, "Please set LATER_ANSWER=1.", "2026-03-08T00:00:00Z"),
    answered(3, "Please set STRANGER=1.", "2026-03-03T01:00:00Z", "other"),
    { ...answered(2, "Please set UNRELATED=1.", "2026-03-02T01:00:00Z"), body: logged("KeyError: 'dial_colour'") },
    answered(1, "Please set WARM_UP=1.", "2026-03-01T01:00:00Z"),
  ];

  it.each([
    ["--label", "sample"],
    ["--limit", "1"],
  ])("with %s, asks about a sample, and cites older answers from all rows", async (...filter) => {
    enter({ ...FILES, [CONFIG]: "model: { write: true }" });
    const model = await startModel(answers({ cause: "It is cold.", fix: "Set `WARM_UP=1`.", sure: 0.9, source: 2 }));
    const results = await scan(HISTORY, ...filter, ...model.flags);
    expect([results.length, model.requests.length]).toEqual([1, 1]);
    const { text } = model.requests[0];
    expect(text).toMatch(/## Source 1\n> Stuck valves[\s\S]*## Source 2\n> .*"Report 1".*\n> Please set WARM_UP=1/);
    expect(text).not.toMatch(/LATER|STRANGER|UNRELATED/);
    expect(results[0].comment).toContain("(<https://github.com/acme/widget/issues/1>)");
    expect(results[0].comment).not.toContain("Report 1");
  });

  it.each([
    ["false", []],
    ["docs", ["Stuck valves"]],
    ["answers", ["WARM_UP"]],
  ])("obeys model.sources: %s", async (sources, expected) => {
    enter({ ...FILES, [CONFIG]: `model: { sources: ${sources} }` });
    const model = await startModel(answers({}));
    await scan(HISTORY, "--limit", "1", ...model.flags);
    expect(model.requests[0].text.match(/Stuck valves|WARM_UP/g) ?? []).toEqual(expected);
  });
});

it("init writes and shows what the form requires, and lists the pages", async () => {
  const form = `name: Bug report
body:
  - { type: input, attributes: { label: Version, description: "Run \`widget --version\`" }, validations: { required: true } }
  - { type: textarea, attributes: { label: 'Steps: "exact" #1' }, validations: { required: true } }
  - { type: textarea, attributes: { label: Anything else } }`;
  const path = folderWith({ [PAGE_PATH]: PAGE, [TEMPLATE_PATH.replace(".md", ".yml")]: form });
  const { stdout } = await run(["init", path()]);
  expect(parseConfig(readFileSync(path(CONFIG), "utf8"), CONFIG).required).toEqual([
    { kind: "section", name: 'Steps: "exact" #1', command: null },
    { kind: "version", name: "version", command: "widget --version" },
  ]);
  expect(stdout).toContain('required:\n  version: "widget --version"');
  expect(stdout).toContain(PAGE_PATH);
});
