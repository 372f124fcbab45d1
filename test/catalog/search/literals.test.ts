import fc from "fast-check";
import { RE2JS } from "re2js";
import { expect, test } from "vitest";
import { holdsLiterals, requiredLiterals } from "../../../src/catalog/search/literals.js";
import { ignoresCase, parsePattern, sizeOf } from "../../../src/catalog/search/syntax.js";

const literals = (pattern) => requiredLiterals(parsePattern(pattern));

test.each([
  ["No module named '(?P<module>[\\w.]+)'", [["No module named '"]]],
  ["(?i)CUDA (?:error|failure): oom", [["cuda error: oom", "cuda failure: oom"]]],
  ["CUDA (?i:error)", [["cuda error"]]],
  ["(?<!not )works(?= fine)", [["works"]]],
  ["\\u4e00abc", [["abc"]]],
  ["colou?r", [["color", "colour"]]],
  ["\\b[Tt]imed out\\b", [["Timed out", "timed out"]]],
  ["abc.*longer\\.h", [["longer.h"], ["abc"]]],
  ["abcd*", [["abc"]]],
  ["(?:abc)+x", [["abc"]]],
  ["one\\d+|two\\d+", [["one", "two"]]],
  ["\\Qa.b(c\\Ed*", [["a.b(c"]]],
  ["[]|)(]abc[[:alpha:]|]", [["abc"]]],
  ["\\x41bcd\\p{Greek}efg", [["bcd"], ["efg"]]],
  ["a{b}c", [["a{b}c"]]],
  ["找不到文件", [["找不到文件"]]],
  ["\\d+", []],
  ["abc|\\d", []],
  ["(?:abc)?", []],
  ["(?:abc){0,3}", []],
])("%s needs %j", (pattern, expected) => {
  expect(literals(pattern)).toEqual(expected);
});

test("a line that matches always holds the literals", () => {
  const atoms = ["abc", "ab", "Bca", "c", ".", "\\.", "[ab]", "[^a]", "\\w", "\\b", "(?i)", "\\Qa.\\E", "\\x61", "^"];
  const { pattern } = fc.letrec((tie) => ({
    pattern: fc.array(tie("part"), { minLength: 1, maxLength: 3 }).map((parts) => parts.join("")),
    group: fc.array(tie("pattern"), { minLength: 1, maxLength: 2 }).map((branches) => `(${branches.join("|")})`),
    part: fc
      .tuple(
        fc.oneof({ maxDepth: 2 }, fc.constantFrom(...atoms), tie("group")),
        fc.constantFrom("", "", "", "", "?", "*", "+", "{2}", "{0,2}", "??"),
      )
      .map((pieces) => pieces.join("")),
  }));
  const line = fc.array(fc.constantFrom("abc", "ab", "Bca", "c", "a", ".", " ", "ABC")).map((words) => words.join(""));
  let checked = 0;
  fc.assert(
    fc.property(pattern, fc.array(line, { minLength: 10 }), (source, lines) => {
      let regex: RE2JS;
      try {
        regex = RE2JS.compile(source);
      } catch {
        return;
      }
      for (const text of lines.filter((one) => regex.test(one))) {
        checked += literals(source).length;
        expect(holdsLiterals(ignoresCase(source) ? text.toLowerCase() : text, literals(source))).toBe(true);
      }
    }),
    { seed: 1, numRuns: 1500 },
  );
  expect(checked).toBeGreaterThan(300);
});

test.each(["abc[ab]{500}", "(?:ab|c\\d){1,50}x", "(?P<a>\\S+): (?:(x.){5}){20}", "x{300,}"])(
  "the size of %s is near RE2's own count",
  (pattern) => {
    const ratio = sizeOf(parsePattern(pattern)) / RE2JS.compile(pattern).programSize();
    expect(ratio).toBeGreaterThan(0.9);
    expect(ratio).toBeLessThan(1.6);
  },
);
