import fc from "fast-check";
import { expect, test } from "vitest";
import { createPrefilter } from "../../src/search/prefilter.js";

const found = (literals, text) => [...(createPrefilter(literals.map((one) => [one, one]))(text) ?? [])].sort();

test("finds exactly the literals that a text holds, overlapping ones too", () => {
  const word = (minLength, maxLength) => fc.string({ unit: fc.constantFrom("a", "b", " "), minLength, maxLength });
  fc.assert(
    fc.property(fc.uniqueArray(word(1, 6)), word(0, 40), (literals, text) => {
      expect(found(literals, text)).toEqual(literals.filter((literal) => text.includes(literal)).sort());
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("gives the same answer when it is asked again", () => {
  const prefilter = createPrefilter([["cuda", "found"]]);
  expect([prefilter("cuda cuda"), prefilter("cuda")]).toEqual([new Set(["found"]), new Set(["found"])]);
});

test("ignores case in any alphabet", () => {
  expect(found(["cuda", "не найден", "找不到", "rocm"], "CUDA НЕ НАЙДЕН 找不到")).toEqual([
    "cuda",
    "не найден",
    "找不到",
  ]);
});

test("holds more states than 16 bits can count", () => {
  const literals = Array.from({ length: 5000 }, (_, index) => `${index}: some long literal`);
  expect(found(literals, "4999: some long literal")).toContain("4999: some long literal");
  expect(found(literals, "nothing")).toEqual([]);
});
