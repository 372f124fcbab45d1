import { expect, test } from "vitest";
import { testBuiltins } from "../../src/authoring/test.js";
import { builtinCatalog } from "../../src/catalog/builtin.js";
import { packOf } from "../../src/catalog/parts.js";
import { triage } from "../../src/result/triage.js";

const { signatures } = builtinCatalog();

test.each([...new Set(signatures.map(({ id }) => packOf(id)))])(
  "the examples of %s behave, without clashes",
  (pack) => {
    const report = testBuiltins([`${pack}/`]);
    expect(report.failures).toEqual([]);
    expect(report.examples).toBeGreaterThanOrEqual(2 * Math.max(1, report.signatures));
  },
);

test("the examples are not loaded at start-up", () => {
  expect(signatures.length).toBeGreaterThan(25);
  expect(signatures.filter((signature) => "examples" in signature)).toEqual([]);
});

test.each([
  ["environment", "FileNotFoundError: [Errno 2] No such file or directory: '/cache/model-00001-of-00002.safetensors'"],
  ["environment", "/tmp/kernel/main.c:5:10: fatal error: Python.h: No such file or directory"],
  ["environment", "sh: 1: nvcc: not found"],
])("the verdict is %s for %s", (verdict, body) => {
  expect(triage({ body })).toMatchObject({ verdict, suggestClose: true });
});
