import fc from "fast-check";
import { expect, test } from "vitest";
import { readLog } from "../../src/log/read.js";
import { shorten } from "../../src/log/shorten.js";

const LOG = Array.from({ length: 500 }, (_, at) => `step ${at + 1}`).join("\n");

test("a log that is shortened, even twice, keeps both its ends and every line's number", () => {
  const limits = fc.tuple(fc.integer({ min: 200, max: 5000 }), fc.integer({ min: 20, max: 600 }));
  fc.assert(
    fc.property(fc.array(limits, { minLength: 1, maxLength: 2 }), (cuts) => {
      const text = cuts.reduce((longer, [length, lines]) => shorten(longer, length, lines), LOG);
      const { lines } = readLog(text);
      expect(text.length).toBeLessThanOrEqual(cuts.at(-1)[0]);
      expect(text.split("\n").length).toBeLessThanOrEqual(cuts.at(-1)[1]);
      expect([lines[0].number, lines.at(-1).number]).toEqual([1, 500]);
      expect(lines.filter(({ text, number }) => text !== `step ${number}`)).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a log of one line is cut between words", () => {
  const { lines } = readLog(shorten(`${"word ".repeat(500)}last`, 400));
  expect(lines.map(({ number }) => number)).toEqual([1, 1]);
  expect(new Set(lines.flatMap(({ text }) => text.split(" ")))).toEqual(new Set(["word", "last"]));
});
