import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { adviceHash } from "../../scripts/catalog/grades.js";
import { readBuiltins } from "../../scripts/catalog/read-builtins.js";
import { renderIndex, signatureJsonSchema } from "../../scripts/catalog/reference.js";
import { fault, SIGNATURE as OWN_SIGNATURE, wrapper } from "../catalog/fixtures.js";

const SIGNATURE = OWN_SIGNATURE.replace("Delete", "Rebuild");
const PATH = "signatures/mine/stale-cache.yml";

test("reads signatures against the tables beside them", () => {
  const { signatures, tables } = readBuiltins([
    { path: PATH, text: `${SIGNATURE}lookup: {table: caches, key: name}` },
    { path: "signatures/tables/caches.yml", text: "version: 1\nentries:\n  gemm: {pip: gemm-cache}" },
  ]);
  expect(signatures).toHaveLength(1);
  expect(tables).toEqual({ caches: { gemm: { pip: "gemm-cache" } } });
});

test.each([
  [PATH, SIGNATURE.replace(/ {2}miss.*/, ""), ":7: examples: a built-in needs"],
  ["signatures/mine/other.yml", SIGNATURE, ":1: id: the id PACK/NAME belongs in"],
  [PATH, SIGNATURE.replace("{{name}}", "{{cache}}"), ":6: fix: {{cache}} can never be filled"],
  [PATH, `${SIGNATURE}projectBugIf: it is back after #2176`, ':10: YAML takes "#2176" for a comment'],
  [
    PATH,
    SIGNATURE.replace(/fix.*/, "fix: Turn Secure Boot off."),
    ':6: fix: this sentence must say that it "weakens security"',
  ],
  [
    PATH,
    SIGNATURE.replace(/fix.*/, "fix: Run `rm -rf x`, which deletes data. Or wait."),
    ":6: fix: the step that deletes data must come last",
  ],
  [PATH, `${SIGNATURE}check: curl -k localhost`, ":10: check: a check may only look"],
  ["signatures/tables/a.yml", "entries:\n  x: {apt: 'a; id'}", ":2: entries.x.apt: must be package names"],
])("the build fails on %s: %#", (path, text, reason) => {
  expect(() => readBuiltins([{ path, text }])).toThrow(path + reason);
});

test("the index has a row for each signature", () => {
  const page = renderIndex(
    [fault("b/two", "abc", { title: "a | b", closable: true }), wrapper("a/one", "abc")],
    {},
    [],
  );
  expect(page).toContain("2 built-in signatures in 2 packs");
  expect(page).toContain("| [b/two](../signatures/b/two.yml) | a \\| b | environment | likely | yes |");
  expect(page.indexOf("## a")).toBeLessThan(page.indexOf("## b"));
});

test("the index shows each record, and whether the advice is posted", () => {
  const signatures = [
    fault("a/good", "abc"),
    fault("a/bad", "abc"),
    fault("a/proven", "abc", { proven: true }),
    fault("a/partly", "abc", { proven: { text: "abcd" } }),
  ];
  const advice = adviceHash(signatures[0]);
  const grades = (signature, ...given) => given.map((grade) => ({ signature, advice, grade }));
  const page = renderIndex(signatures, {}, [
    ...grades("a/good", "solves", "helps", "helps"),
    ...grades("a/bad", "misleads"),
  ]);
  expect(page).toMatch(/a\/good.*\| solves 1, helps 2 \| yes \| seen in reports/);
  expect(page).toMatch(/a\/bad.*\| misleads 1 \| no \|/);
  expect(page).toMatch(/a\/proven.*\| none \| yes, proven \|/);
  expect(page).toMatch(/a\/partly.*\| none \| where proven \|/);
});

test("the committed JSON Schema is current", () => {
  expect(JSON.parse(readFileSync("schemas/signature.schema.json", "utf8"))).toEqual(signatureJsonSchema());
});
