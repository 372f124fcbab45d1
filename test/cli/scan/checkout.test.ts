import { execFileSync } from "node:child_process";
import { expect, it, onTestFinished } from "vitest";
import { folderWith, fromJsonl, OWN_BUG, run, toJsonl } from "../run.js";

const FILES = {
  ".github/traceback-triage.yml": "labels: { usage: question }",
  ".github/traceback-triage/no-cache.yml":
    "{id: own/no-cache, kind: usage, confidence: certain, title: no cache, patterns: block_table, cause: Off., fix: On.}",
};
const ROWS = ["acme/widget", "Someone/Widget", undefined, "acme/gadget"].map((repo) => ({ repo, body: OWN_BUG }));

/** Scans `ROWS` from a folder below the root of a new checkout, and says which of them its config was used for. */
async function scanInCheckout(files, remote, ...flags) {
  const path = folderWith({ "src/a.txt": "", ...files });
  execFileSync("git", ["init", "--quiet", path()]);
  if (remote) execFileSync("git", ["-C", path(), "remote", "add", "origin", `https://github.com/${remote}`]);
  const before = process.cwd();
  process.chdir(path("src"));
  onTestFinished(() => process.chdir(before));
  const options = { stdin: toJsonl(ROWS), env: { PATH: process.env.PATH } };
  const { stdout, stderr } = await run(["scan", "--input", "-", "--format", "jsonl", ...flags], options);
  const results = fromJsonl(stdout);
  return { results, stderr, configured: results.map(({ labels }) => labels.includes("question")) };
}

it("uses the checkout's config and signatures for its own rows, and says once that others go without", async () => {
  const { configured, stderr } = await scanInCheckout(FILES, "acme/widget");
  expect(configured).toEqual([true, true, true, false]);
  expect(stderr).toMatch(/^warning: .* for acme\/widget, .* such as acme\/gadget.*--config.*\n$/);
});

it.each([
  ["the checkout has no remote", null, []],
  ["--config names them", "acme/widget", ["--config", "../.github/traceback-triage.yml"]],
])("uses them for every row when %s", async (_, remote, flags) => {
  const scan = await scanInCheckout(FILES, remote, ...flags);
  expect(scan).toMatchObject({ configured: [true, true, true, true], stderr: "" });
});

it("takes --repo as the checkout's name", async () => {
  const { configured } = await scanInCheckout(FILES, "acme/widget", "--repo", "acme/gadget");
  expect(configured).toEqual([false, false, true, true]);
});

it("takes a row with no repository to be the checkout's, and warns of nothing where there is no config", async () => {
  const { results, stderr } = await scanInCheckout({}, "acme/widget");
  expect(results.map(({ findings }) => findings[0].ownership)).toEqual(["project", "project", "project", "foreign"]);
  expect(stderr).toBe("");
});
