import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import * as z from "zod";
import { resultJsonSchema, resultSchema } from "../../scripts/result-schema.js";
import { triage } from "../../src/result/triage.js";
import { fromJsonl, NVCC, run } from "../cli/run.js";

const published = z.fromJSONSchema(JSON.parse(resultJsonSchema()));

it("is what schemas/result.schema.json holds", () => {
  expect(readFileSync("schemas/result.schema.json", "utf8")).toBe(resultJsonSchema());
});

it("accepts every line of a scan, and names every field of its result", async () => {
  const args = ["--input", "examples/issues.jsonl", "--config", "examples/issues-config.yml", "--format", "jsonl"];
  const lines = fromJsonl((await run(["scan", ...args])).stdout);
  expect(lines).toHaveLength(40);
  for (const line of lines) {
    expect(published.safeParse(line).error).toBeUndefined();
    const { id: _id, issue: _issue, ...result } = line;
    // Parsing drops the fields that the schema does not name.
    expect(resultSchema.parse(result)).toEqual(result);
  }
});

it.each([{ verdict: "maybe" }, { comment: undefined }, { findings: [{ rootCause: "sh: 1: nvcc: not found" }] }])(
  "refuses a result with %o",
  (change) => {
    const result = triage({ body: NVCC });
    expect([result, { ...result, ...change }].map((one) => published.safeParse(one).success)).toEqual([true, false]);
  },
);
