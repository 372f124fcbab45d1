import { expect, test } from "vitest";
import { createCatalog, customiseCatalog, meterCatalog } from "../../src/catalog/catalog.js";
import { loadSignatures } from "../../src/catalog/files/load.js";
import { matchFailure } from "../../src/catalog/match.js";
import { isGoodRecord } from "../../src/catalog/record.js";
import { explain, failure, fault, SIGNATURE } from "./fixtures.js";

const record = (counts) => ({ solves: 0, helps: 0, noise: 0, misleads: 0, unknown: 0, ...counts });
const explainBoom = (catalog) => matchFailure(meterCatalog(catalog), failure("boom"), {}).explanation;

test.each([
  [{ solves: 2, helps: 1, unknown: 9 }, true],
  [{ solves: 2, unknown: 9 }, false],
  [{ helps: 3, noise: 1 }, true],
  [{ helps: 2, noise: 1 }, false],
  [{ helps: 9, misleads: 1 }, true],
  [{ helps: 8, misleads: 1 }, false],
  [{}, false],
])("the record %j is good: %s", (counts, isGood) => {
  expect(isGoodRecord(record(counts))).toBe(isGood);
});

test("a good record earns a built-in's advice, and proves nothing", () => {
  const signature = fault("a/one", "boom", { closable: true });
  const graded = createCatalog([signature], {}, { "a/one": record({ solves: 50 }) });
  expect(explainBoom(createCatalog([signature]))).toMatchObject({ earned: false, proven: false });
  expect(explainBoom(graded)).toMatchObject({ earned: true, proven: false });
  expect(explainBoom(customiseCatalog(graded, { add: [], disable: ["b/*"] })).earned).toBe(true);
});

test.each([
  [true, true],
  [false, false],
  [[{ text: "quiet" }, { text: "loud" }], true],
  [{ text: "quiet" }, false],
])("proven: %j gives %s", (proven, expected) => {
  const explanation = explain(fault("a/one", "boom", { proven }), "loud boom");
  expect(explanation).toMatchObject({ proven: expected, earned: expected });
});

test("the conditions under proven are linted", () => {
  const { problems } = loadSignatures([{ path: "s.yml", text: `${SIGNATURE}proven: {text: '('}` }]);
  expect(problems[0].message).toContain("proven.text: RE2 rejects");
});

test.each([
  [{}, false],
  [{ closable: true }, true],
  [{ closable: true, keepOpenIf: { text: "boom" } }, false],
])("a repository's own signature with %j is earned, and proven: %s", (fields, proven) => {
  const catalog = customiseCatalog(createCatalog([]), { add: [fault("a/one", "boom", fields)], disable: [] });
  expect(explainBoom(catalog)).toMatchObject({ earned: true, proven });
});
