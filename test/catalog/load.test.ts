import fc from "fast-check";
import { expect, test } from "vitest";
import { createCatalog } from "../../src/catalog/catalog.js";
import { loadSignatures, MAX_OWN_SIGNATURES } from "../../src/catalog/files/load.js";
import { matchFailure } from "../../src/catalog/match.js";
import { failure, SIGNATURE } from "./fixtures.js";

const load = (...texts) => loadSignatures(texts.map((text, index) => ({ path: `${1000 + index}.yml`, text })));
const problemWith = (text) => loadSignatures([{ path: "a.yml", text }]).problems[0]?.message;
const withPattern = (pattern) =>
  SIGNATURE.replace(/patterns: .*/, () => `patterns:\n  - 'x(?P<name>abc)'\n  - '${pattern}'`);
const numbered = (text, count) => Array.from({ length: count }, (_, index) => text.replace("stale-cache", index));

test("skips a broken file and keeps the rest", () => {
  const loaded = load("id: [", SIGNATURE, "disable: cuda/*", "version: 1\ndisable: [a/b]", "", "# nothing yet\n");
  expect(loaded.add.map(({ id }) => id)).toEqual(["mine/stale-cache"]);
  expect(loaded.disable).toEqual(["cuda/*", "a/b"]);
  expect(loaded.problems.map(({ file, line }) => [file, line])).toEqual([["1000.yml", 1]]);
});

test("reads a file as people save it", () => {
  expect(load(`\ufeff${SIGNATURE.replaceAll("\n", "\r\n")}`).add).toEqual(load(SIGNATURE).add);
  const text = `${SIGNATURE.replace("environment", "fixed")}fixedIn: 1.10\nwhen:\n  versions:\n    python: 3.10\nlabels: cache`;
  expect(load(text).add[0]).toMatchObject({
    fixedIn: "1.10",
    when: { versions: { python: "3.10" } },
    labels: ["cache"],
  });
});

test.each([
  ["abc(?=d)", /RE2 rejects.*no look-around/],
  ["(abc)\\1", /RE2 rejects.*back-references/],
  ["abc(", /RE2 rejects.*missing closing \)/],
  ["abc[ab]{1000}", /too large: size 100\d, and the limit is 600/],
  [`(${"abc".repeat(300)}){1000}`, /too large/],
  ["a".repeat(1001), /too large: the limit is 1000 characters/],
  [`(?i)abc${"[B-\\x{1e900}]".repeat(5)}`, /too large/],
  ["(a+)+$", /no literal text/],
  ["abc|.*", /no literal text/],
])("refuses the pattern %s at its line", (pattern, reason) => {
  expect(problemWith(withPattern(pattern))).toMatch(/^a\.yml:6: patterns/);
  expect(problemWith(withPattern(pattern))).toMatch(reason);
});

test.each([
  ["unless:\n  nearby: '('", /^a.yml:11: unless.nearby: RE2 rejects/],
  ["when:\n  facts:\n    os: '('", /^a.yml:12: when.facts.os: RE2 rejects/],
  ["when:\n  versions:\n    torch: newest", /^a.yml:12: when.versions.torch: must be a range/],
  ["when:\n  compare: driver is old", /^a.yml:11: when.compare: must be two names/],
  ["unless: {}", /^a.yml:10: unless: an empty condition/],
  ["unless:\n  nearby: []", /^a.yml:11: unless.nearby: give at least one pattern/],
  ["check: ls {{nmae}}", /^a.yml:10: check: \{\{nmae\}\} can never be filled/],
  ["check: '{{install}}'", /^a.yml:10: check: \{\{install\}\} can never be filled/],
  ["subject: thing", /^a.yml:10: subject: no pattern has a group/],
  ["lookup: {table: nope, key: name}", /^a.yml:10: lookup.table: there is no table "nope"/],
  ["fixedIn: soon", /^a.yml:10: fixedIn: must be a version/],
  ["closeable: true", /^a.yml:10: unknown key "closeable".*"closable"/],
  ["version: 2", /^a.yml:10: version/],
  ["tracker: javascript:alert(1)", /^a.yml:10: tracker/],
  [`unless:\n${"  - text: 'a.{500}'\n".repeat(9)}`, /^a.yml:4: patterns: .*too large/],
])("reports %j", (extra, message) => {
  expect(problemWith(SIGNATURE + extra)).toMatch(message);
});

test("asks for what a kind or a wording needs", () => {
  expect(problemWith(SIGNATURE.replace("environment", "fixed"))).toMatch(/^a.yml:2: kind: fixed needs fixedIn/);
  const guarded = SIGNATURE.replace(/fix: .*/, "fix: {when: {nearby: x}, text: Only sometimes.}");
  expect(problemWith(guarded)).toMatch(/^a.yml:6: fix: add an alternative/);
});

test("refuses the second file with an id", () => {
  expect(load(SIGNATURE, SIGNATURE).problems.map(({ message }) => message)).toEqual([
    "1001.yml:1: id: 1000.yml has this id already",
  ]);
});

test("refuses an alias bomb and a NUL byte", () => {
  const levels = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
  expect(problemWith(["a0: &a0 [x]", ...levels].join("\n"))).toContain("aliases");
  expect(problemWith(`${SIGNATURE}\0`)).toContain("NUL");
});

test("limits a repository's files, their length and their patterns", () => {
  const many = load(...Array(MAX_OWN_SIGNATURES).fill(""), SIGNATURE);
  expect(many.problems.map(({ reason }) => reason)).toEqual(["skipped: a repository may have 500 signature files"]);
  const long = load(...numbered(`${SIGNATURE}# ${"x".repeat(120_000)}`, 10));
  expect([long.add.length, long.problems[0].reason]).toEqual([8, expect.stringContaining("characters in all")]);
  const heavy = load(...numbered(`${SIGNATURE}unless:\n${"  - text: 'a.{500}'\n".repeat(7)}`, 30));
  expect([heavy.add.length, heavy.problems[0].reason]).toEqual([28, expect.stringContaining("size of 100000 in all")]);
});

test("any damage to a file gives a problem or a signature that runs", () => {
  const piece = fc.constantFrom(..."\n :-'\"[]{}()*&|\\?#\0", "{{", "(?P<", "{9}", "when: ", "__proto__");
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(SIGNATURE.length), fc.nat(3), piece), { maxLength: 3 }), (edits) => {
      const text = edits.reduce((old, [at, cut, put]) => old.slice(0, at) + put + old.slice(at + cut), SIGNATURE);
      const { add, problems } = load(text);
      expect(add.length + problems.length).toBe(1);
      matchFailure(createCatalog(add), failure("kernel cache gemm is stale"), {});
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("refuses wording from a file in a legacy encoding", () => {
  expect(problemWith(SIGNATURE.replace("title: ", "title: caf\ufffd "))).toMatch(/^a\.yml:\d+: title: .*UTF-8/);
});
