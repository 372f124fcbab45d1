import { expect, it } from "vitest";
import { DEFAULT_CONFIG } from "../../../src/config/config.js";
import { readSettings } from "../../../src/github/read/settings.js";
import { CONFIG, startScene } from "../scene.js";

const FOLDER = ".github/traceback-triage";
const naming = (label) => `labels:\n  environment: ${label}\n`;
const signature = (id) => `version: 1
id: ${id}
kind: environment
title: the flux valve is shut
confidence: likely
patterns: ['flux valve \\d+ is shut']
cause: The valve is shut.
check: valvectl status
fix: Open it.
projectBugIf: it is open
examples:
  match: ['RuntimeError: flux valve 3 is shut']
  miss: ['flux valve 3 is open']
`;

async function read(files, shared, path) {
  const { github, octokit } = await startScene({ files });
  if (shared) github.addRepo("acme/.github", { files: shared });
  return readSettings(octokit, "acme/widget", path);
}

it("needs no files", async () => {
  expect(await read({})).toMatchObject({ config: DEFAULT_CONFIG, problems: [], project: { repo: "acme/widget" } });
});

it.each([
  ["its own first", { [CONFIG]: naming("own") }, { [CONFIG]: naming("shared") }, undefined, "own"],
  ["as .yaml", { [`${FOLDER}.yaml`]: naming("own") }, { [CONFIG]: naming("shared") }, CONFIG, "own"],
  ["the owner's", {}, { [`${FOLDER}.yaml`]: naming("shared") }, "", "shared"],
  ["at another path", { "ci/bot #1.yml": naming("own"), [CONFIG]: naming("usual") }, null, "./ci/bot #1.yml", "own"],
  ["the owner's at another path", {}, { "bot.yml": naming("shared") }, "bot.yml", "shared"],
  ["in UTF-16", { [CONFIG]: Buffer.from(`\ufeff${naming("环境")}`, "utf16le") }, null, undefined, "环境"],
  ["with a BOM and CRLF", { [CONFIG]: `\ufeff${naming("own").replaceAll("\n", "\r\n")}` }, null, undefined, "own"],
])("reads a config: %s", async (_, files, shared, path, label) => {
  expect((await read(files, shared, path)).config.labels.environment).toBe(label);
});

it.each([
  [{}, { [CONFIG]: "\nlabls: {}" }, undefined, /^acme\/\.github\/\.github\/traceback-triage\.yml:2: .*labels/],
  [{}, null, "ci/bot.yml", "ci/bot.yml: there is no such file on the default branch"],
  [{ "ci/bot.yml": "" }, null, "ci", "ci: this is not a file"],
  [{}, null, "../other/bot.yml", "not a file in the repository"],
  [{ [CONFIG]: "#".repeat(2 ** 20 + 1) }, null, undefined, "larger than 1 MB"],
])("refuses a bad config (%#)", async (files, shared, path, message) => {
  await expect(read(files, shared, path)).rejects.toThrow(message);
});

it("reads the repository's signatures, and skips the broken ones", async () => {
  const files = {
    [`${FOLDER}/valve.yml`]: signature("widget/valve"),
    [`${FOLDER}/broken.yaml`]: "id: [",
    [`${FOLDER}/huge.yml`]: "#".repeat(2 ** 20 + 1),
    [`${FOLDER}/README.md`]: "Notes",
  };
  const { ownSignatures, problems } = await read(files, { [`${FOLDER}/other.yml`]: signature("acme/other") });
  expect([...ownSignatures]).toEqual(["widget/valve"]);
  expect(problems.map(({ file }) => file)).toEqual([`${FOLDER}/huge.yml`, `${FOLDER}/broken.yaml`]);
});

it("takes the owner's signatures beside its own config", async () => {
  const settings = await read({ [CONFIG]: "" }, { [`${FOLDER}/other.yml`]: signature("acme/other") });
  expect([...settings.ownSignatures]).toEqual(["acme/other"]);
});

it("does without an owner's repository that it may not read, but not without its own", async () => {
  const { github, octokit } = await startScene();
  github.fail({ when: /acme\/\.github\//, status: 403, times: Infinity });
  expect((await readSettings(octokit, "acme/widget")).config).toEqual(DEFAULT_CONFIG);
  github.fail({ status: 403 });
  await expect(readSettings(octokit, "acme/widget")).rejects.toThrow("`contents: read`");
});
