// What only the built program in a process of its own can show.

import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { beforeAll, describe, expect, it } from "vitest";
import { poolOptionsFor } from "../../src/cli/scan/diagnose-batches.js";
import { requireFreshDist } from "../fresh-dist.js";
import { startScene } from "../github/scene.js";
import { startProxy } from "../network/proxy.js";
import { folderWith, NVCC, OWN_BUG, run, toJsonl } from "./run.js";

beforeAll(requireFreshDist);

const CLI = resolve("dist/cli.js");

function rows(count: number, body: string, dated = false): string {
  const row = (_, index: number) => ({
    id: index,
    repo: "acme/widget",
    body: body.replaceAll("block_table", `table_of_${index.toString(26).replace(/\d/g, "x")}`),
    ...(dated && { number: index + 1, createdAt: new Date(Date.UTC(2026, 0, 1, index)).toISOString() }),
  });
  return toJsonl(Array.from({ length: count }, row));
}

describe("dist/cli.js", () => {
  it("is a script that diagnoses a log from any folder", () => {
    expect(readFileSync(CLI, "utf8")).toMatch(/^#!\/usr\/bin\/env node\n/);
    const options = { input: NVCC, cwd: folderWith()(), encoding: "utf8" } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, "diagnose", "--format", "json"], options);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(JSON.parse(stdout).verdict).toBe("environment");
    expect(spawnSync(process.execPath, [CLI, "diagnose", "absent.log"]).status).toBe(2);
  });

  it("writes the same page as the source does", async () => {
    const args = ["scan", "--input", "examples/issues.jsonl", "--format", "html"];
    expect(spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8" }).stdout).toBe((await run(args)).stdout);
  });

  it("says the same of a large file, with worker threads, as of a pipe", () => {
    const input = rows(300, `${OWN_BUG}\n${"INFO 05-21 02:40:18 all is well\n".repeat(600)}`);
    expect(poolOptionsFor(input.length, 2)).not.toBeNull();
    const scan = (path: string) =>
      spawnSync(process.execPath, [CLI, "scan", "--input", path, "--format", "jsonl"], {
        input,
        encoding: "utf8",
        maxBuffer: 1e8,
      }).stdout;
    const piped = scan("-");
    expect(piped.split("\n")).toHaveLength(301);
    expect(scan(folderWith({ "rows.jsonl": input })("rows.jsonl"))).toBe(piped);
  });

  it.each([
    [["diagnose", "https://github.com/acme/proxied/issues/1"], "nvcc"],
    [["scan", "--repo", "acme/proxied", "--format", "jsonl"], "toolchain/nvcc-missing"],
    [["scan", "--repo", "acme/proxied", "--apply", "--yes"], "triage: environment"],
  ])("sends every request of %j through the proxy, downloads included", async (args, said) => {
    const { github } = await startScene();
    const { url, host, carried } = await startProxy(github.url);
    github.route("GET /user-attachments/files/1/run.log", () => ({ raw: "sh: 1: nvcc: not found" }));
    const issue = github.addRepo("acme/proxied").openIssue({ body: "Log to follow." });
    issue.edit({ body: `[run.log](http://${host}/user-attachments/files/1/run.log)` });
    issue.comment("reporter", "I have attached it.");
    const env = {
      GITHUB_API_URL: `http://${host}`,
      GITHUB_TOKEN: "t",
      HTTP_PROXY: url,
      TRACEBACK_TRIAGE_WRITE_INTERVAL_MS: "0",
    };
    expect((await promisify(execFile)(process.execPath, [CLI, ...args], { env })).stdout).toContain(said);
    expect(carried()).toBe(github.requests.length);
  });

  it("stops quietly when its reader leaves", async () => {
    const input = folderWith({ "in.jsonl": rows(3000, NVCC) })("in.jsonl");
    const child = spawn(process.execPath, [CLI, "scan", "--input", input, "--format", "jsonl"]);
    child.stdout.once("data", () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  });

  it.each([
    ["plain", false],
    ["dated", true],
  ])("holds no text of %s issues: 100 MB of them fit a 64 MB heap", (_, dated) => {
    const path = folderWith({ "in.jsonl": rows(1000, `${OWN_BUG}\n${" ".repeat(100_000)}`, dated) });
    const args = ["--max-old-space-size=64", CLI, "scan", "--input", path("in.jsonl"), "--output", path("out.html")];
    expect(spawnSync(process.execPath, args, { encoding: "utf8" }).stderr).toContain("Wrote 1,000 issues");
  });
});
