import { RE2JS } from "re2js";
import { expect, test, vi } from "vitest";
import { sources } from "#catalog-sources";
import { builtinCatalog } from "../../../src/catalog/builtin.js";
import { patternsOf } from "../../../src/catalog/parts.js";
import { maxNativeLengthOf, mayRunNatively } from "../../../src/catalog/search/native.js";
import { capture, matches } from "../../../src/catalog/search/pattern.js";
import { parsePattern } from "../../../src/catalog/search/syntax.js";

const { signatures } = builtinCatalog();

test.each([
  ["No module named (?:torch|numpy)", 2000],
  ["(?i)cuda.{0,200}illegal", 1000],
  ["No module named '(?P<module>[\\w.]+)'", 500],
  ["open .*: denied|read .*: denied", 500],
  ["open .* in .*: denied", 60],
  ["a.*b.*c.*d", -1],
  ["(?:\\w+ ?)+ failed", -1],
  ["(?:a|ab){1,30}c", -1],
  ["\\p{Han} failed", -1],
  ["[[:alpha:]] failed", -1],
  ["CUDA (?i:error)", -1],
  ["😀? failed", -1],
])("%s may run as a RegExp on up to %i characters", (pattern, length) => {
  expect(maxNativeLengthOf(pattern, parsePattern(pattern))).toBe(length);
});

test.each([
  ["no such\tfile ‘a.h’ 错误", true],
  ["x".repeat(61), false],
  ["no\u00a0such file", false],
  ["no \u017fuch file", false],
  ["no 😀 file", false],
])("whether %j may be searched by a RegExp is %s", (text, expected) => {
  expect(mayRunNatively(text, 60)).toBe(expected);
});

test("a signature that is not built in runs on RE2JS, even with a built-in's id and pattern", () => {
  const builtin = signatures.find(({ patterns: [first] }) => /^[\w ]+$/.test(first));
  const [pattern] = builtin.patterns;
  const compile = vi.spyOn(RE2JS, "compile");
  expect(matches(builtin, pattern, pattern)).toBe(true);
  expect(compile).not.toHaveBeenCalled();
  expect(matches({ ...builtin }, pattern, pattern)).toBe(true);
  expect(compile).toHaveBeenCalledOnce();
  compile.mockRestore();
});

test("each built-in pattern matches and captures as on RE2JS, in every line of its signature's file", () => {
  const differences = [];
  let matched = 0;
  for (const signature of signatures) {
    const onRe2js = { ...signature };
    const lines = sources[signature.id].split("\n").map((line) => line.replace(/^[ -]*["']?|["']$/g, ""));
    for (const [, pattern] of patternsOf(signature)) {
      for (const line of lines) {
        const read = (owner) => matches(owner, pattern, line) && [...capture(owner, pattern, line)].sort();
        const expected = read(onRe2js);
        if (expected) matched++;
        if (JSON.stringify(read(signature)) !== JSON.stringify(expected)) differences.push({ pattern, line });
      }
    }
  }
  expect(differences).toEqual([]);
  expect(matched).toBeGreaterThan(signatures.length);
});
