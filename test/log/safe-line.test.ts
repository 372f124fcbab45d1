import { expect, test } from "vitest";
import { safeLogLine, safeUnmaskedLine } from "../../src/log/safe-line.js";

test("an id that looks like a secret is kept only by safeUnmaskedLine", () => {
  const id = "3fa85f64-5717-4562-b3fc-2c963f66afa6";
  expect(safeLogLine(id)).toBe("***");
  expect(safeUnmaskedLine(id)).toBe(id);
});

test.each([safeLogLine, safeUnmaskedLine])("%o leaves no control character or runner command", (makeSafe) => {
  expect(makeSafe("::error::a\nb\u001b #\u200b#[group]")).toBe(": :error::a b  ## [group]");
});
