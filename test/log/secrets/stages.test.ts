// Each stage that masks has an input here which only it can catch.
import { expect, it } from "vitest";
import { triage } from "../../../src/index.js";
import { readLog } from "../../../src/log/read.js";
import { safeLogLine } from "../../../src/log/safe-line.js";
import { run, toJsonl } from "../../cli/run.js";

const fenced = (...lines) => ["```", ...lines, "```"].join("\n");

it("masks a log as it is read, while a value still stands below its name", () => {
  const { lines } = readLog(fenced("password: |", "  sunflower"));
  expect(lines.at(-1).text).toBe("***");
});

it("masks a failure that is read from the title", () => {
  const { findings } = triage({ title: "ValueError: bad setting ADMIN_PASS=sunflower", body: "" });
  expect(findings[0].rootCause.text).toBe("ValueError: bad setting ADMIN_PASS=***");
});

it("masks the values of the command fact, which a brief shows", () => {
  const body = fenced("$ python serve.py --unlock sunflower", "ValueError: the shapes do not match");
  const { facts } = triage({ title: "It stops", body });
  expect(facts.command).toBe("python serve.py --unlock ***");
});

it("masks a line on its way to a terminal, though an invisible character splits the name", () => {
  expect(safeLogLine("ADMIN_PA\u200bSS=sunflower")).toBe("ADMIN_PASS=***");
});

it.each(["jsonl", "csv", "html"])("masks an issue's title in a scan as %s", async (format) => {
  const stdin = toJsonl([{ number: 1, title: "Stops with ADMIN_PASS=sunflower", body: "sh: 1: nvcc: not found" }]);
  const { stdout } = await run(["scan", "--input", "-", "--format", format], { stdin });
  expect(stdout).toContain("ADMIN_PASS=***");
  expect(stdout).not.toContain("sunflower");
});
