import fc from "fast-check";
import { expect, test } from "vitest";
import { backtrackingSteps } from "../../src/search/backtracking.js";
import { parsePattern } from "../../src/search/syntax.js";

/** Matches at the text's start by backtracking, and counts how often the pattern's end fails. */
function deadEnds(syntax, text) {
  let count = 0;
  const fail = () => ++count < 0;
  const match = (node, at, next) => {
    if (node.type === "texts") {
      const found = node.texts.find((one) => text.startsWith(one, at));
      return found === undefined ? fail() : next(at + found.length);
    }
    if (node.type === "other") return new RegExp(node.source).test(text.charAt(at)) ? next(at + 1) : fail();
    if (node.type === "choice") return node.parts.some((part) => match(part, at, next));
    if (node.type === "sequence")
      return node.parts.reduceRight((rest, part) => (from) => match(part, from, rest), next)(at);
    const again = (from, times) =>
      (times < node.most && match(node.part, from, (to) => again(to, times + 1))) ||
      (times >= node.least && next(from));
    return again(at, 0);
  };
  match(syntax, 0, () => true);
  return count;
}

test("no text makes a pattern backtrack more than its bound", () => {
  const character = fc.constantFrom("a", "b", " ", "\\w", "\\S", ".", "[ab]");
  const repeated = fc.tuple(character, fc.constantFrom("", "", "*", "+", "?", "{0,5}")).map((parts) => parts.join(""));
  const run = fc.array(repeated, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(""));
  const group = fc.tuple(run, run, fc.constantFrom("", "?")).map(([a, b, optional]) => `(?:${a}|${b})${optional}`);
  const pattern = fc.array(fc.oneof(run, group), { minLength: 1, maxLength: 3 }).map((parts) => `${parts.join("")}!`);
  const text = fc.array(fc.constantFrom("a", "aaaa", "b", " "), { maxLength: 8 }).map((parts) => parts.join(""));
  let most = 0;
  fc.assert(
    fc.property(pattern, text, (source, line) => {
      const syntax = parsePattern(source);
      const taken = deadEnds(syntax, line);
      most = Math.max(most, taken);
      expect(taken).toBeLessThanOrEqual(backtrackingSteps(syntax, line.length));
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(most).toBeGreaterThan(1000);
});

test("a repeated group has no bound", () => {
  expect(backtrackingSteps(parsePattern("(?:a|aa)+b"), 10)).toBe(Number.POSITIVE_INFINITY);
});
