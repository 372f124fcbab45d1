import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { configJsonSchema } from "../../scripts/config-schema.js";
import { DEFAULT_CONFIG, parseConfig } from "../../src/config/config.js";
import { createSettings } from "../../src/config/settings.js";
import { InputError } from "../../src/input/error.js";

const parse = (text) => parseConfig(text, "c.yml");
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
// The page's other examples are workflows, which start with "on:".
const DOCUMENTED = [...read("docs/configuration.md").matchAll(/```yaml\n(?!on:)(.*?)```/gs)].map(([, text]) => text);

it.each(["", "# nothing yet\r\n", "\ufeffversion: 1\r\n", "project:\n  packages:\nlabels:\nbursts: on\n"])(
  "takes the defaults for %j",
  (text) => expect(parse(text)).toEqual(DEFAULT_CONFIG),
);

it("reads every setting", () => {
  const text = `
project: {packages: rocket, libraries: [librocket], images: acme/rocket}
labels: {usage: question, project: false, upstream: off, unclassified: null, environment: 3.10}
comment: environment
comment-kinds: {leads: off}
model: {blame: 0.75, withhold-only: yes}
suggest-close: no
signatures: {disable: a/b}
components: {store/: Store, Store: {flags: --keep, words: KV-cache, owners: "@ann"}}
routing: yes
brief: on
required: {version: no, environment: rocket doctor, sections: {Steps: , Plan: rocket plan}}
related-issues: false
bursts: {reporters: 5}
attachments: false
ignore: {labels: [], bots: false}`;
  expect(parse(text)).toEqual({
    version: 1,
    docs: true,
    project: { packages: ["rocket"], libraries: ["librocket"], images: ["acme/rocket"] },
    labels: {
      ...DEFAULT_CONFIG.labels,
      usage: "question",
      project: null,
      upstream: null,
      unclassified: null,
      environment: "3.10",
    },
    comment: ["environment"],
    commentKinds: { ...DEFAULT_CONFIG.commentKinds, leads: false },
    model: { ...DEFAULT_CONFIG.model, blame: 0.75, withholdOnly: true },
    suggestClose: [],
    signatures: { disable: ["a/b"] },
    components: [{ label: "Store", paths: ["/store/"], flags: ["--keep"], words: ["kv cache"], owners: ["ann"] }],
    routing: ["mention"],
    brief: true,
    required: [
      { kind: "section", name: "Steps", command: null },
      { kind: "section", name: "Plan", command: "rocket plan" },
      { kind: "environment", name: "environment", command: "rocket doctor" },
    ],
    relatedIssues: false,
    bursts: { reporters: 5, hours: 72, factor: 3 },
    attachments: false,
    ignore: { labels: [], maintainers: true, bots: false },
  });
});

it.each([
  ["version: 1\nsuggestClose: false", 'c.yml:2: unknown key "suggestClose"; the nearest valid key is "suggest-close"'],
  ["labels:\n  enviroment: x", 'c.yml:2: labels: unknown key "enviroment"; the nearest valid key is "environment"'],
  ["packages: [rocket]", 'c.yml:1: unknown key "packages"; the nearest valid key is "project.packages"'],
  ["bursts:\n  hour: 3", 'c.yml:2: bursts: unknown key "hour"; the nearest valid key is "hours"'],
  ["suggest-close:\n  - usage\n  - upstrem", /c.yml:3: suggest-close\[1\]: .* the nearest is "upstream"/],
  ["suggest-close: [project]", "expected environment, usage or upstream"],
  ["attachments: maybe", 'c.yml:1: attachments: expected true or false, found "maybe"'],
  ["labels:\n  usage: caf\ufffd", /c.yml:2: labels.usage: .*UTF-8/],
  [
    "labels:\n  unknown: x",
    /c.yml:2: labels: unknown key "unknown";.* The valid keys here are: environment, .*unclassified/,
  ],
  ["version: 2", "c.yml:1: version: expected 1, found 2"],
  ["bursts:\n  reporters: 1", "c.yml:2: bursts.reporters: must be at least 2"],
  [`labels:\n  usage: ${"x".repeat(51)}`, "c.yml:2: labels.usage: a label has at most 50 characters"],
  ["labels:\n  usage: triage: usage", /c.yml:2: .*quotes/],
  ["labels:\n  usage: true", /c.yml:2: labels.usage: .*name/],
  ["project:\n  packages: rocket, rocket_kernels", /c.yml:2: project.packages: .*list/],
  ["components:\n  '*.cu': Kernels", /c.yml:2: .*not a pattern/],
])("refuses %j", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

it("throws nothing but an InputError for a damaged config", () => {
  const text = DOCUMENTED.join("");
  const piece = fc.constantFrom(
    ..."[]{}:-&*!|>'\"#?\n\t \0",
    "<<: ",
    "&a ",
    "*a ",
    "__proto__: ",
    "!!set ",
    ".inf",
    "~",
  );
  const property = fc.property(
    fc.nat(text.length),
    fc.nat(20),
    fc.array(piece, { maxLength: 6 }),
    (at, cut, pieces) => {
      try {
        expect(Object.keys(parse(text.slice(0, at) + pieces.join("") + text.slice(at + cut)))).toEqual(
          Object.keys(DEFAULT_CONFIG),
        );
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    },
  );
  fc.assert(property, { seed: 3, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
});

it("accepts the documented examples", () => {
  expect(DOCUMENTED.length).toBeGreaterThan(0);
  for (const text of DOCUMENTED) expect(createSettings({ config: { path: "c.yml", text } }).problems).toEqual([]);
});

it("has a JSON Schema that is up to date", () => {
  expect(read("schemas/config.schema.json")).toBe(configJsonSchema());
});

describe("turning signatures off", () => {
  const own = { path: "own.yml", text: "id: own/jam\nkind: harmless\ntitle: a jam\npatterns: the hopper is jammed\n" };
  const settings = (ids, signatures = [own]) =>
    createSettings({
      config: { path: "c.yml", text: `signatures:\n  disable:\n${ids.map((id) => `    - ${id}\n`).join("")}` },
      signatures,
    });
  const idsOf = ({ catalog }) => catalog.signatures.map(({ id }) => id);

  it("takes ids and whole packs", () => {
    expect(idsOf(settings([]))).toEqual(expect.arrayContaining(["own/jam", "cuda/driver-too-old"]));
    expect(idsOf(settings(["own/jam", "cuda/*"])).filter((id) => /^(own|cuda)\//.test(id))).toEqual([]);
  });

  it("refuses an unknown id, and names the nearest", () => {
    expect(() => settings(["own/jam", "cuda/driver-to-old"])).toThrow(
      'c.yml:4: signatures.disable: unknown signature "cuda/driver-to-old"; the nearest id is "cuda/driver-too-old"',
    );
  });

  it("goes on when the id may be that of a broken signature", () => {
    const { problems } = settings(["own/jam"], [{ ...own, text: `${own.text}oops: 1` }]);
    expect(problems.map(({ file, line }) => `${file}:${line}`)).toEqual(["own.yml:5", "c.yml:3"]);
  });
});
