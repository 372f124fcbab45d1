import fc from "fast-check";
import { expect, test } from "vitest";
import { createPrefilter } from "../../../src/catalog/search/prefilter.js";

const found = (literals, text) => [...(createPrefilter(literals.map((one) => [one, one]))(text) ?? [])].sort();

test("finds every literal that a text holds, overlapping ones too", () => {
  const word = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom("a", "B", " ", "错"), minLength, maxLength });
  fc.assert(
    fc.property(fc.uniqueArray(word(3, 20), { minLength: 2 }), word(0, 20), word(0, 20), (literals, before, after) => {
      const text = before + literals[0] + literals[1] + after;
      expect(found(literals, text)).toEqual(expect.arrayContaining(literals.filter((one) => text.includes(one))));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("leaves out the literals that a text does not resemble", () => {
  expect(found(["oom", "denied", "no such file or directory"], "permission denied")).toEqual(["denied"]);
});

test("refuses a literal that is too short to be found", () => {
  expect(() => createPrefilter([["ab", 1]])).toThrow("too short");
});

test("ignores case in any alphabet", () => {
  expect(found(["cuda", "не найден", "找不到", "rocm"], "CUDA НЕ НАЙДЕН 找不到")).toEqual([
    "cuda",
    "не найден",
    "找不到",
  ]);
});

test("holds thousands of literals", () => {
  const literals = Array.from({ length: 5000 }, (_, index) => `${index}: some long literal`);
  expect(found(literals, "4999: some long literal")).toContain("4999: some long literal");
  expect(found(literals, "nothing")).toEqual([]);
});
