import { expect, test } from "vitest";
import { renderSummary, triage } from "../../src/index.js";
import { fenced, NVCC } from "../diagnose/fixtures.js";

test("explains a match whose advice is not posted", () => {
  const result = triage({ body: fenced("bash: frob: command not found") });
  expect(result.comment).toBeNull();
  expect(renderSummary(result)).toMatch(
    /Advice that is held back:\*\* a command is not installed.*command -v frob.*\*\*Fix:/s,
  );
});

test("shows posted advice only in the comment", () => {
  expect(renderSummary(triage({ body: NVCC })).match(/\*\*Fix:/g)).toHaveLength(1);
});
