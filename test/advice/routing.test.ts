import { describe, expect, it } from "vitest";
import { fileOf } from "../../src/advice/brief.js";
import { codeOwnersOf } from "../../src/advice/owners.js";
import { createSettings } from "../../src/config/settings.js";
import { triage } from "../../src/result/triage.js";

const CONFIG = `
components:
  rocket/core/: Core
  rocket/core/net/: Network
  rocket/scheduler/: Scheduler
  distributed/: Distributed
  Boosters:
    paths: rocket/boost/
    flags: --boost-*
    words: [booster, side core]
  Fuel:
    paths: rocket/fuel/
    flags: [--tank]
`;
const settings = (text) => createSettings({ repo: "acme/rocket", config: { path: "c.yml", text } });
const trace = (...files) =>
  [
    "```\nTraceback (most recent call last):",
    ...files.map((file) => `  File "/usr/lib/python3/site-packages/${file}.py", line 7, in run\n    go()`),
    "KeyError: 'stage'\n```",
  ].join("\n");
const componentsOf = (body, title = "It crashes") => triage({ title, body }, settings(CONFIG)).components;

describe("a component", () => {
  const command = "```\npython -m rocket.serve --boost-count 2\n```\n";

  it.each([
    ["Scheduler", trace("rocket/scheduler/loop")],
    ["Fuel", trace("rocket/scheduler/loop", "rocket/boost/a", "rocket/fuel/b")],
    ["Boosters", trace("rocket/scheduler/loop", "rocket/boost/a", "rocket/scheduler/batch")],
    ["Network", trace("rocket/core/net/a", "rocket/core/b")],
    ["Scheduler", trace("rocket/scheduler/loop", "torch/distributed/a")],
    ["Boosters", command + trace("rocket/scheduler/loop")],
    ["Fuel", command + trace("rocket/scheduler/loop", "rocket/fuel/b")],
  ])("is %s by its frames and flags (%#)", (label, body) => {
    expect(componentsOf(body)).toEqual([label]);
  });

  it("is named by whole words of a bug report's title", () => {
    const body = trace("rocket/scheduler/loop", "rocket/fuel/b");
    expect(componentsOf(body, "Side-core start fails")).toEqual(["Boosters"]);
    expect(componentsOf(body, "Turbobooster start fails")).toEqual(["Fuel"]);
    expect(componentsOf("It drifts left.", "[Bug] Booster drifts")).toEqual(["Boosters"]);
    expect(componentsOf("It would be nice.", "[Feature] A third booster")).toEqual([]);
  });

  it("is not taken from a flag that a program suggests, or for a fault of the machine", () => {
    expect(
      componentsOf(`\`\`\`\nWARNING 03-02 10:00:01 consider --tank\n\`\`\`\n${trace("rocket/scheduler/loop")}`),
    ).toEqual(["Scheduler"]);
    expect(componentsOf(`${command}\`\`\`\nsh: 1: nvcc: not found\n\`\`\``, "Booster")).toEqual([]);
  });

  it.each([
    ["components:\n  A:\n    flag: --a", 'c.yml:3: components.A: unknown key "flag"; the nearest valid key is "flags"'],
    ["components:\n  A:\n    flags: a", "must be a --flag"],
    ["components:\n  A:\n    owners: a@b.example", "must be a login or org/team"],
    [`components:\n  ${"a".repeat(51)}:\n    words: a`, "at most 50 characters"],
    ["routing: mentoin", 'the nearest is "mention"'],
  ])("refuses %j", (text, message) => {
    expect(() => settings(text)).toThrow(message);
  });
});

it.each([
  ["*", "a/b.py", true],
  ["*.py", "a/b.py", true],
  ["*.PY", "a/b.py", false],
  ["docs/*", "docs/a.py", true],
  ["docs/*", "docs/deep/a.py", false],
  ["apps/", "x/apps/a.py", true],
  ["/apps/", "x/apps/a.py", false],
  ["src/apps", "x/src/apps/a.py", false],
  ["/src/apps", "src/apps/deep/a.py", true],
  ["/src/app", "src/apps/a.py", false],
  ["**/logs", "a/b/logs/c.py", true],
  ["/src/**/gpu_?.py", "src/a/b/gpu_1.py", true],
])("CODEOWNERS' %s covers %s: %s", (pattern, path, covers) => {
  expect(codeOwnersOf(`${pattern} @ann`, path)).toEqual(covers ? ["ann"] : []);
});

it.each(["*.py ann", "*.py @ann not-an-owner", "*.py @", "!*.py @ann", "*.[p]y @ann", "***/a.py @ann"])(
  "skips the invalid CODEOWNERS line %j",
  (line) => {
    expect(codeOwnersOf(`* @all\n${line}`, "src/a.py")).toEqual(["all"]);
  },
);

it("reads an escaped space in CODEOWNERS as part of the path", () => {
  expect(codeOwnersOf("* @all\n/User\\ Guide/ @ann", "User Guide/a.py")).toEqual(["ann"]);
});

it("takes CODEOWNERS' last matching line, without comments and email addresses", () => {
  const file = "# Owners\r\n* @all\r\n/src/\t@ann  @acme/gpu b@c.example # @not\r\n/src/free/\r\n";
  expect(["a.py", "src/a.py", "src/free/a.py"].map((path) => codeOwnersOf(file, path))).toEqual([
    ["all"],
    ["ann", "acme/gpu"],
    [],
  ]);
});

it.each([
  ["/usr/lib/site-packages/rocket/fuel/pump.py", "python/rocket/fuel/pump.py"],
  ["C:\\Lib\\rocket\\air\\pump.py", "python/rocket/air/pump.py"],
  ["valve.cc", "csrc/valve.cc"],
  ["pump.py", null],
  ["/home/me/rocket/mine/valve.cc", null],
])("finds %s in the repository as %s", (file, path) => {
  const files = ["python/rocket/fuel/pump.py", "python/rocket/air/pump.py", "csrc/valve.cc"];
  expect(fileOf({ file, line: 1, function: null }, files)).toBe(path);
});
