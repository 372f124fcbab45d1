import { RE2JS } from "re2js";
import { expect, test } from "vitest";
import { listBuiltinFiles, readBuiltins } from "../../scripts/catalog/read-builtins.js";
import { nativePatternOf, suitsText } from "../../src/catalog/native.js";
import { patternsOf } from "../../src/catalog/parts.js";

test.each([
  ["No such file|not found", Number.POSITIVE_INFINITY],
  ["(?i)error.{0,40}out of memory", Number.POSITIVE_INFINITY],
  ["(?P<name>\\w+): not found", 800],
  ["\\w+ \\S+ \\d+ failed", 400],
  ["(?:ld|gold|mold): \\S+ failed", 800],
  ["error.*in .*failed", undefined],
  ["(?i)[a-z]+A[a-z]+B failed", undefined],
  ["\\w+\\w+ failed", undefined],
  ["(?:a+)+bcd", undefined],
  ["(?:a|aa){2,30}bcd", undefined],
  ["\\p{Han}abc", undefined],
  ["[[:alpha:]]abc", undefined],
  ["abc(?i:def)", undefined],
  ["abc(?P<twice>d)(?P<twice>e)", undefined],
])("%s runs natively on up to %s characters", (pattern, longest) => {
  expect(nativePatternOf(pattern)?.longestText).toBe(longest);
});

test("long lines and those beyond ASCII are left to RE2", () => {
  const native = nativePatternOf("\\w+: not found");
  const texts = ["nvcc: not found", "a".repeat(801), "nvcc:\u00a0not found"];
  expect(texts.map((text) => suitsText(native, text))).toEqual([true, false, false]);
});

test("both engines find the same matches and captures in the examples of every built-in", () => {
  const present = (groups) => Object.entries(groups ?? {}).filter(([, value]) => value);
  let matched = 0;
  for (const { signature } of readBuiltins(listBuiltinFiles(".")).signatures) {
    const examples = [...signature.examples.match, ...signature.examples.miss];
    const lines = examples.flatMap((example) => (example.log ?? example).split("\n"));
    for (const [, pattern] of patternsOf(signature)) {
      const native = nativePatternOf(pattern);
      if (!native) continue;
      const linear = RE2JS.compile(pattern);
      for (const line of lines.filter((one) => suitsText(native, one))) {
        const match = native.regex.exec(line);
        const matcher = linear.matcher(line);
        const found = matcher.find();
        if (!match && !found) continue;
        matched++;
        expect([pattern, match?.[0], present(match?.groups).sort()]).toEqual([
          pattern,
          found && matcher.group(0),
          present(found && matcher.getNamedGroups()).sort(),
        ]);
      }
    }
  }
  expect(matched).toBeGreaterThan(500);
}, 60_000);
