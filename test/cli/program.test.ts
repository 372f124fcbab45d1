import { describe, expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { parseSince } from "../../src/cli/arguments.js";
import { printableJson, printableLine } from "../../src/terminal/printable.js";
import { NVCC, run, start } from "./run.js";

describe("the command line", () => {
  it("prints its version and its commands", async () => {
    expect(await run(["--version"])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
    const help = await run(["--help"]);
    expect(help.status).toBe(0);
    for (const command of ["diagnose", "scan", "init", "signatures"]) expect(help.stdout).toContain(command);
  });

  it.each([
    [[], "Usage:"],
    [["diagnos"], "Did you mean diagnose?"],
    [["diagnose", "a", "b"], "too many arguments"],
    [["diagnose", "--format", "xml"], "text, markdown, json"],
    [["diagnose", "--repo", "widget"], "OWNER/NAME"],
    [["diagnose", "--repo", "acme/.."], "OWNER/NAME"],
    [["diagnose", "absent.log"], "cannot read absent.log: no such file"],
    [["diagnose", "."], "it is a folder"],
    [["diagnose", "--config", "absent.yml"], "cannot read absent.yml"],
    [["scan"], "--repo OWNER/NAME or --input FILE"],
    [["scan", "--input", "absent.jsonl", "--format", "html"], "cannot read absent.jsonl"],
    [["scan", "--input", "-", "--limit", "0"], "1 or more"],
    [["scan", "--input", "-", "--since", "2026-02-30"], "Give a date"],
    [["scan", "--input", "-", "--since", "01/02/2026"], "Give a date"],
    [["scan", "--input", "-", "--apply"], "cannot be used with"],
    [["scan", "--input", "-", "--yes"], "go with --apply"],
    [["scan", "--input", "-", "--output", "absent/report.html"], "cannot write absent/report.html"],
    [["scan", "--input", "-", "--output", "."], "it is a folder"],
    [["signatures", "show"], "missing required argument"],
    [["init", "absent"], "not a folder"],
  ])("refuses %j with status 2 and no stack trace", async (args, message) => {
    const { status, stdout, stderr } = await run(args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it.each([
    ["EPIPE", 0, ""],
    ["ENOSPC", 2, "error: cannot write standard output: no space left on device\n"],
  ])("ends on %s with status %i", async (code, status, stderr) => {
    const { terminal, done } = start(["diagnose"], { stdin: NVCC });
    terminal.stdout._write = (_chunk, _encoding, fail) => fail(Object.assign(new Error(code), { code }));
    expect(await done).toMatchObject({ status, stderr });
  });

  it("reads dates in UTC, and counts days back", () => {
    expect(parseSince("2026-03-01")).toBe("2026-03-01T00:00:00.000Z");
    expect(parseSince("2026-03-01T12:30")).toBe("2026-03-01T12:30:00.000Z");
    expect(parseSince("2026-03-01T01:00:00+02:00")).toBe("2026-02-28T23:00:00.000Z");
    expect(Math.round((Date.now() - Date.parse(parseSince("90d"))) / 86_400_000)).toBe(90);
  });
});

describe("printable text", () => {
  it("keeps JSON's value and drops its commands", () => {
    const value = { text: "##[error]a ###[b] ##\u200b[c] \u009b2J \u202e \\#[" };
    const json = printableJson(value);
    expect(JSON.parse(json)).toEqual(value);
    expect(json).toMatch(/^[ -~]*$/);
    expect(json).not.toContain("##[");
  });

  it("cuts a line between characters", () => {
    expect(printableLine("ab\n  😀😀😀", 7)).toBe("ab 😀…");
  });
});
