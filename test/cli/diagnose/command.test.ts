import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { MAX_LOG_BYTES } from "../../../src/cli/input/log-file.js";
import { createSettings } from "../../../src/config/settings.js";
import { triage } from "../../../src/result/triage.js";
import { folderWith, NVCC, OWN_BUG, run, TOKEN } from "../run.js";

async function diagnose(stdin: string | Buffer, ...args: string[]) {
  const { status, stdout, stderr } = await run(["diagnose", "-", "--format", "json", ...args], { stdin });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

const STALE_CACHE = `id: widget/stale-cache
kind: environment
title: the widget cache is stale
patterns: cache index is from another release
cause: An upgrade left the old cache behind.
fix: |
  Delete it:

  \`\`\`sh
  rm -r ~/.cache/widget
  \`\`\`
`;

describe("diagnose", () => {
  it("gives what the engine gives, in the contract's shape", async () => {
    const result = await diagnose(NVCC, "--repo", "acme/widget");
    expect(result).toEqual(triage({ body: NVCC }, createSettings({ repo: "acme/widget" })));
    expect(result).toMatchObject({
      verdict: "environment",
      suggestClose: true,
      labels: ["triage: environment", "triage: suggest-close"],
      findings: [
        { rootCause: { line: 5, text: "sh: 1: nvcc: not found" }, signature: "toolchain/nvcc-missing", source: "body" },
      ],
    });
  });

  it("gives its reasons only with --explain, and calls a match that it holds back a possible cause", async () => {
    const stdin = "It worked with 1.2.0.\n\nsh: 1: nvcc: not found";
    const [plain, explained] = await Promise.all(
      [[], ["--explain"]].map((flags) => run(["diagnose", ...flags], { stdin })),
    );
    expect(plain.stdout).toMatch(/^unknown: a possible cause.*^Fix /ms);
    expect([plain, explained].map(({ stdout }) => /^Why /m.test(stdout))).toEqual([false, true]);
  });

  it("tells whose code it is by --repo", async () => {
    expect((await diagnose(OWN_BUG, "--repo", "acme/widget")).verdict).toBe("project");
    expect((await diagnose(OWN_BUG, "--repo", "acme/gadget")).findings[0].ownership).toBe("foreign");
  });

  it("says that a log is empty, and how to catch stderr", async () => {
    const { status, stderr } = await run(["diagnose", "-"], { stdin: "\n" });
    expect(status).toBe(2);
    expect(stderr).toMatch(/standard input is empty.*2>&1/);
  });

  it("does not wait for a log that nobody is typing", async () => {
    expect(await run(["diagnose"], { tty: true })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("a file"),
    });
  });
});

describe("a log as people save it", () => {
  const utf16 = (text: string) => Buffer.from(text, "utf16le");

  it.each(
    Object.entries({
      "a byte-order mark": Buffer.from(`\ufeff${NVCC}`),
      CRLF: Buffer.from(NVCC.replaceAll("\n", "\r\n")),
      "UTF-16": utf16(`\ufeff${NVCC}`),
      "UTF-16 with no mark": utf16(NVCC),
      "big-endian UTF-16": utf16(`\ufeff${NVCC}`).swap16(),
      gzip: gzipSync(NVCC),
      "gzip of UTF-16": gzipSync(utf16(`\ufeff${NVCC}`)),
      "invalid UTF-8": Buffer.from(NVCC.replace("kernels", "kernels \xe9\xff"), "latin1"),
      "NUL bytes": Buffer.from(NVCC.replace("kernels", "kernels\0\0") + "\0".repeat(4096)),
    }),
  )("reads %s like a clean file", async (_, bytes) => {
    const { stdout } = await run(["diagnose", folderWith({ log: bytes })("log"), "--format", "json"]);
    expect(JSON.parse(stdout)).toEqual(await diagnose(NVCC));
  });

  it("reads the start of a gzip bomb, says so, and suggests no closing", async () => {
    const padding = gzipSync(Buffer.alloc(MAX_LOG_BYTES, " "));
    const result = await diagnose(Buffer.concat([gzipSync(NVCC), ...Array(100).fill(padding)]));
    expect(result).toMatchObject({ verdict: "environment", suggestClose: false });
    expect(result.unread[0].reason).toBe("only its first 24 MiB were read, as it is longer than 1024 MiB");
  });

  it("reads what it can of a cut-off gzip file", async () => {
    const result = await diagnose(gzipSync(`${NVCC}${"INFO still running\n".repeat(50)}`).subarray(0, -10));
    expect(result).toMatchObject({ verdict: "environment", suggestClose: false });
    expect(result.unread[0].reason).toContain("cut off or damaged");
  });

  it.each([
    ["504b0304", "a zip archive"],
    ["89504e47", "a picture"],
    ["1f8bffff", "gzip data is cut off or damaged"],
  ])("names a file that starts with %s", async (hex, cause) => {
    const { status, stderr } = await run(["diagnose"], { stdin: Buffer.from(hex.padEnd(60, "1"), "hex") });
    expect(status).toBe(2);
    expect(stderr).toContain(cause);
  });
});

describe("--config", () => {
  it("reads the signatures beside it, and goes on without a broken one", async () => {
    const path = folderWith({
      "config.yml": "labels:\n  environment: set-up\n",
      "traceback-triage/stale-cache.yaml": STALE_CACHE,
      "traceback-triage/broken.yml": "id: widget/broken\nkind: enviroment\n",
    });
    const stdin = "RuntimeError: cache index is from another release";
    const { status, stdout, stderr } = await run(["diagnose", "--config", path("config.yml")], { stdin });
    expect(status).toBe(0);
    expect(stdout).toContain("the widget cache is stale (widget/stale-cache)");
    expect(stdout).toMatch(/Delete it:\n +rm -r ~\/.cache\/widget\n/);
    expect(stdout).toMatch(/Labels +set-up/);
    expect(stderr).toContain(`warning: ${path("traceback-triage/broken.yml")}:2:`);
  });

  it("names the line of a wrong key", async () => {
    const config = folderWith({ "config.yml": "version: 1\ncoment: false\n" })("config.yml");
    const { status, stdout, stderr } = await run(["diagnose", "--config", config], { stdin: NVCC });
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(/config\.yml:2: .*"comment"/);
  });
});

describe("output for people", () => {
  it("is coloured on a terminal only, and fits it", async () => {
    const show = async (options) => (await run(["diagnose", "-"], { stdin: NVCC, ...options })).stdout;
    expect(await show({ tty: true })).toContain("\u001b[");
    expect(await show({ env: { FORCE_COLOR: "1" } })).toContain("\u001b[");
    expect(await show({})).not.toContain("\u001b");
    const plain = await show({ tty: true, env: { NO_COLOR: "1" } });
    expect(plain).toContain("Root cause (line 5)\n    sh: 1: nvcc: not found\n");
    expect(plain).toMatch(/Check +nvcc --version/);
    expect(Math.max(...plain.split("\n").map((line) => line.length))).toBeLessThanOrEqual(80);
  });

  it.each(["text", "markdown"])("explains in %s why each signature won or lost", async (format) => {
    const vague = STALE_CACHE.replace(
      "cache index is from another release",
      '"nvcc: not found"\nspecificity: fallback',
    );
    const path = folderWith({ "config.yml": "", "traceback-triage/vague.yml": vague });
    const args = ["diagnose", "--config", path("config.yml"), "--format", format];
    const { stdout } = await run([...args, "--explain"], { stdin: NVCC });
    expect(stdout).toContain("toolchain/nvcc-missing won: ");
    expect(stdout).toContain("widget/stale-cache lost: ");
    expect((await run(args, { stdin: NVCC })).stdout).not.toContain("lost: ");
  });

  it("does not deny the frames that it lists", async () => {
    const { stdout } = await run(["diagnose", "--explain"], { stdin: OWN_BUG });
    expect(stdout).toMatch(/Whose code +the frames do not settle it.*\nFrames/);
  });

  it.each(["text", "markdown", "json"])("lets no escape, runner command or secret into %s", async (format) => {
    const hostile = `##[error]forged \u001b]0;title\u0007 \u009b2J \u202e ${TOKEN} ${"::error::forged ".repeat(20)}`;
    const stdin = `\`\`\`\n$ vllm serve ${hostile}\n${OWN_BUG.slice(4, -4)} ${hostile}\n::error::forged failure\n\`\`\``;
    const { stdout } = await run(["diagnose", "--explain", "--format", format], { stdin });
    expect(stdout).toContain("forged");
    expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}|\u202e|##\[/u);
    expect(stdout).not.toMatch(/^\s*::/m);
    expect(stdout).not.toContain(TOKEN);
  });
});
