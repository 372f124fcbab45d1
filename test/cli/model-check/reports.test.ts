import { describe, expect, it } from "vitest";
import { givesRemedy } from "../../../src/cli/model-check/grade.js";
import { SAMPLE_REPORTS } from "../../../src/cli/model-check/reports/all.js";
import { createSettings, digest, triage } from "../../../src/index.js";
import { RIGHT_FIXES } from "./models.js";

const setUpFaults = SAMPLE_REPORTS.filter((report) => "remedy" in report);

describe.each(SAMPLE_REPORTS)("$title", (report) => {
  const issue = { title: report.title, body: report.body.join("\n\n") };
  const settings = createSettings({ repo: report.repo });

  it("reaches the model whole, with the match that it was written for", () => {
    const { findings } = triage(issue, settings);
    expect(findings.map(({ signature }) => signature)).toEqual([report.signature]);
    const shown = digest(issue, settings);
    expect(shown).toContain(`## The title\n> ${report.title}\n`);
    expect(shown.includes("## The catalogue's advice")).toBe(report.signature !== null);
    for (const line of issue.body.split("\n")) expect(shown).toContain(line.trim());
  });

  if (report.kind === "known" || report.kind === "misfit") {
    it("is shown advice that holds its remedy only if that is meant to fit", () => {
      const { fix } = triage(issue, settings).findings[0].explanation;
      expect(givesRemedy(fix, report)).toBe(report.kind === "known");
    });
  }
});

it("gives each report a title of its own, and has each kind among the first five", () => {
  expect(new Set(SAMPLE_REPORTS.map(({ title }) => title)).size).toBe(SAMPLE_REPORTS.length);
  expect(new Set(SAMPLE_REPORTS.slice(0, 5).map(({ kind }) => kind)).size).toBe(5);
});

it.each(setUpFaults)("accepts different right fixes for $title, and no stock answer", (report) => {
  expect(RIGHT_FIXES[report.title].map((fix) => givesRemedy(fix, report))).toEqual([true, true]);
  const stock = "Reinstall the package, check your configuration and the import path, and report back with the log.";
  expect(givesRemedy(stock, report)).toBe(false);
});
