import { expect, it } from "vitest";
import { createSettings } from "../../src/config/settings.js";
import { renderSummary } from "../../src/result/summary.js";
import { triage } from "../../src/result/triage.js";

const SIGNATURE = `id: own/hopper-jam
kind: environment
title: the hopper is jammed
closable: true
patterns: hopper \\d+ is jammed
cause: Something is stuck in it.
fix: Clear the hopper.
labels: hardware
`;
const settings = createSettings({ repo: "acme/rocket", signatures: [{ path: "jam.yml", text: SIGNATURE }] });
const trace = (file, error) =>
  `\`\`\`\nTraceback (most recent call last):\n  File "/venv/site-packages/${file}", line 3, in run\n    go()\n${error}\n\`\`\``;
const issue = { title: "Cannot start", body: trace("feeder/io.py", "OSError: hopper 2 is jammed") };
const crash = trace("rocket/stage.py", "KeyError: 'fairing'");

it("gives the contract's object", () => {
  expect(triage(issue, settings)).toMatchObject({
    verdict: "environment",
    suggestClose: true,
    labels: ["triage: environment", "triage: suggest-close", "hardware"],
    comment: expect.stringContaining("Clear the hopper."),
    findings: [
      { rootCause: { line: 5, text: "OSError: hopper 2 is jammed" }, signature: "own/hopper-jam", source: "body" },
    ],
  });
});

it("is silent on an issue with no body, and needs no settings", () => {
  expect(triage({ title: "Hello", body: null })).toMatchObject({ verdict: "none", labels: [], comment: null });
});

it("takes evidence from the reporter alone, and counts every comment in naming one", () => {
  const comments = [
    { role: "other", body: crash },
    { role: "maintainer", body: crash },
  ];
  expect(triage({ ...issue, comments }, settings).suggestClose).toBe(true);
  const result = triage({ ...issue, comments: [...comments, { role: "reporter", body: crash }] }, settings);
  expect([result.suggestClose, result.findings[0].source]).toEqual([false, "comment 3"]);
});

it("suggests no closing while a linked log is unread", () => {
  const result = triage(
    { ...issue, body: `${issue.body}\nhttps://github.com/user-attachments/files/1/full.log` },
    settings,
  );
  expect([result.verdict, result.suggestClose]).toEqual(["environment", false]);
  expect(result.reasons.at(-1)).toContain("not fetched");
});

it("summarises the verdict, reasons, findings, facts and comment", () => {
  const summary = renderSummary({ ...triage(issue, settings), facts: { gpu: "H100", packages: { torch: "2.5.1" } } });
  for (const part of [
    "Verdict: environment",
    "### Why",
    "`own/hopper-jam`",
    "feeder/io.py:3 in run",
    "`H100`",
    "torch 2.5.1",
    "Clear the hopper.",
  ]) {
    expect(summary).toContain(part);
  }
});

it.each([
  [() => createSettings({ repo: 3 }), /"repo"/],
  [() => createSettings({ config: "comment: false" }), /"config"/],
  [
    () => createSettings({ signatures: [{ path: "a.yml", text: Buffer.from("id: a/b") }] }),
    /"signatures",\s+0,\s+"text"/,
  ],
  [() => triage({ body: "x" }, { repo: "a/b" }), /must come from createSettings/],
])("names an argument of the wrong shape: %s", (call, named) => {
  expect(call).toThrow(named);
});
