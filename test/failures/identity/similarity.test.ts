import fc from "fast-check";
import { expect, it } from "vitest";
import { likenessOf } from "../../../src/failures/identity/likeness.js";
import { createGrouper, indexKeys, isSameFailure } from "../../../src/failures/identity/similarity.js";

const likeness = (text, name = null, standing = "cause") =>
  likenessOf({ rootCause: { text }, frames: name ? [{ file: "a.py", line: 1, function: name }] : [], standing });

it("is symmetric, and its index finds every pair that is the same", () => {
  const words = fc.subarray("the stage failed in module fuel_pump is open. valve twice".split(" "), { minLength: 2 });
  const made = fc
    .tuple(words, fc.constantFrom(null, "ignite", "separate"), fc.constantFrom("cause", "quoted"))
    .map(([list, name, standing]) => likeness(list.join(" "), name, standing));
  const all = fc.sample(made, { seed: 1, numRuns: 200 }).filter(Boolean);
  const pairs = all.flatMap((a) => all.filter((b) => a !== b && isSameFailure(a, b)).map((b) => [a, b]));
  const isFound = (a, b) => indexKeys(a).lookUnder.some((key) => indexKeys(b).fileUnder.includes(key));
  expect(pairs.length).toBeGreaterThan(500);
  expect(pairs.filter(([a, b]) => !isSameFailure(b, a) || !isFound(a, b))).toEqual([]);
});

it("gives one number to each group of like failures", () => {
  const groupOf = createGrouper();
  const lines = [
    "stage two has no fuel left",
    "stage two has no oxygen",
    "stage two has no fuel",
    "stage two has no oxygen",
  ];
  expect(lines.map((line) => groupOf(likeness(line)))).toEqual([1, 2, 1, 2]);
});
