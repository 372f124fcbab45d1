import fc from "fast-check";
import { expect, test } from "vitest";
import { createSieve } from "../../src/search/sieve.js";

test("keeps exactly the items that have a word in the line, in their order", () => {
  const text = (minLength, maxLength) => fc.string({ unit: fc.constantFrom("a", "A", "错"), minLength, maxLength });
  const word = fc.tuple(fc.constantFrom("", "^"), text(1, 4)).map((parts) => parts.join(""));
  const items = fc.array(fc.record({ words: fc.array(word, { maxLength: 3 }) }), { maxLength: 31, size: "max" });
  fc.assert(
    fc.property(items, fc.array(text(0, 12)), (all, lines) => {
      const sieve = createSieve(all);
      for (const line of lines) {
        expect(sieve(line)).toEqual(all.filter(({ words }) => words.some((one) => `^${line}`.includes(one))));
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("refuses more items than it has bits", () => {
  expect(() => createSieve(Array(32).fill({ words: ["a"] }))).toThrow("at most 31 items");
});
