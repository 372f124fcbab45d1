import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Readable, Writable } from "node:stream";
import { afterAll, describe, expect, test } from "vitest";
import { signaturesCommand } from "../../../src/cli/signatures/command.js";
import { createSettings, triage } from "../../../src/index.js";
import { SIGNATURE } from "../../catalog/fixtures.js";

const NVCC = "toolchain/nvcc-missing";
const scratch = mkdtempSync(join(tmpdir(), "signatures-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function folder(files = {}) {
  const root = mkdtempSync(join(scratch, "own-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

async function run(args, input = "") {
  const printed = { stdout: "", stderr: "" };
  const screen = (name) =>
    new Writable({
      write(chunk, _, done) {
        printed[name] += chunk;
        done();
      },
    });
  const terminal = { stdin: Readable.from([Buffer.from(input)]), stdout: screen("stdout"), stderr: screen("stderr") };
  await signaturesCommand(terminal).parseAsync(args, { from: "user" });
  return { ...printed, status: terminal.exitCode ?? 0 };
}

describe("list and show", () => {
  test("list the signatures that run, with their origin", async () => {
    const override = SIGNATURE.replace("mine/stale-cache", NVCC);
    const own = folder({ "a.yml": SIGNATURE, "b.yaml": override, "c.yml": "disable: wrapper/*", "d.yml": "id: [" });
    const { stdout, stderr } = await run(["list", "--dir", own, "--format", "json"]);
    const origins = Object.fromEntries(JSON.parse(stdout).map(({ id, origin }) => [id, origin]));
    expect(origins).toMatchObject({ "mine/stale-cache": "repository", [NVCC]: "override" });
    expect(origins["toolchain/python-headers"]).toBe("built-in");
    expect(stdout).not.toContain('"wrapper/');
    expect(stderr).toContain("d.yml:1: not valid YAML");
    expect((await run(["list", "mine/", "--dir", own])).stdout).toBe(
      "mine/stale-cache  environment  the kernel cache is stale (repository)\n",
    );
  });

  test("show prints the file, or the nearest id", async () => {
    const source = readFileSync(`signatures/${NVCC}.yml`, "utf8").replaceAll("\r\n", "\n");
    expect((await run(["show", NVCC])).stdout).toBe(source);
    await expect(run(["show", "toolchain/nvcc-mising"])).rejects.toThrow(`did you mean ${NVCC}?`);
  });
});

describe("test", () => {
  const outcome = (files) => run(["test", folder(files)]);

  test("passes a sound signature", async () => {
    expect(await outcome({ "a.yml": SIGNATURE })).toMatchObject({
      status: 0,
      stdout: "1 signature, 2 examples: all passed\n",
    });
  });

  test.each([
    [
      SIGNATURE.replace("gemm is stale", "gemm is old"),
      "a.yml:8: mine/stale-cache: match example 1: no pattern matches",
    ],
    [SIGNATURE.replace("is locked", "is stale"), "a.yml:9: mine/stale-cache: miss example 1: it must not match"],
    [SIGNATURE.replace(/match: (.*)/, "match: {log: $1, says: Reboot}"), 'the explanation lacks "Reboot"'],
    [SIGNATURE.replace("match: 'RuntimeError", "match: 'x.py:1: UserWarning"), "read as a warning"],
    [`${SIGNATURE}when: {facts: {os: windows}}`, "it loses: its condition when.facts.os does not hold"],
    [SIGNATURE.slice(0, SIGNATURE.indexOf("examples")), "add a log that it must match"],
    [SIGNATURE.replace("kind: environment", "kind: hardware"), "a.yml:2: kind"],
  ])("fails with the place and the reason: %#", async (text, reason) => {
    expect(await outcome({ "a.yml": text })).toMatchObject({ status: 1, stdout: expect.stringContaining(reason) });
  });

  test("does not call an empty file a pass", async () => {
    expect((await outcome({ "a.yml": "# later\n" })).stdout).toBe("0 signatures, 0 examples: nothing to test\n");
  });

  test("reports a tie on both sides, and a loss", async () => {
    const twin = SIGNATURE.replace("stale-cache", "twin");
    const tied = await outcome({ "a.yml": SIGNATURE, "b.yml": twin });
    expect(tied.stdout).toContain("it ties with mine/twin");
    expect(tied.stdout).toContain("it loses: ties with mine/stale-cache");
    const beaten = await outcome({ "a.yml": SIGNATURE, "b.yml": `${twin}specificity: general` });
    expect(beaten.stdout).toContain("general gives way to mine/stale-cache");
    const quiet =
      "id: mine/quiet\nkind: wrapper\ntitle: t\npatterns: stale\nexamples: {match: kernel cache x is stale}";
    expect((await outcome({ "a.yml": SIGNATURE, "b.yml": quiet })).stdout).toContain("it loses to mine/stale-cache");
  });

  test("notes a signature that takes over from built-ins, and a disabled id that does not exist", async () => {
    const broad = SIGNATURE.replace("is stale'", "is stale|nvcc'");
    const { status, stdout } = await outcome({ "a.yml": broad, "b.yml": "disable: cuda/nope" });
    expect(status).toBe(0);
    expect(stdout).toContain("mine/stale-cache also wins on examples of the built-in");
    expect(stdout).toContain("there is no signature cuda/nope");
  });

  test("takes one file or a folder of packs, and refuses a path with nothing to test", async () => {
    const packs = folder({ "mine/a.yml": SIGNATURE, "tables/a.yml": "entries: {}" });
    expect((await run(["test", packs])).stdout).toContain("1 signature, 2 examples: all passed");
    expect((await run(["test", `signatures/${NVCC}.yml`])).stdout).toMatch(/^1 signature, \d+ examples: all passed/);
    await expect(run(["test", folder()])).rejects.toThrow("holds no .yml or .yaml file");
    await expect(run(["test", join(scratch, "absent")])).rejects.toThrow("no such file or directory");
  });
});

describe("new", () => {
  const token = `hf_${"aB3".repeat(12)}`;
  const log = `Traceback (most recent call last):
  File "/srv/app.py", line 3, in <module>
    load()
RuntimeError: shard 17 of '/home/ann/ckpt/a.bin' isn't aligned to 4096 (token ${token})`;

  test("drafts a file that passes as it is, without secrets or names", async () => {
    const file = join(folder(), "new", "draft.yml");
    await run(["new", "--from", "-", "--output", file], log);
    const draft = readFileSync(file, "utf8");
    expect(draft).toContain("id: 'local/runtimeerror-shard-isn-aligned-token'");
    expect(draft).toContain("RuntimeError: shard [\\d.,]+ of ''\\S+'' isn''t aligned");
    expect(draft).not.toMatch(/ann\b|hf_/);
    expect(await run(["test", file])).toMatchObject({ status: 0, stdout: "1 signature, 2 examples: all passed\n" });
    await expect(run(["new", "--from", "-", "--output", file], log)).rejects.toThrow("file already exists");
  });

  test("changes no result until its fix is written", async () => {
    const nvcc = { body: "```\nsh: 1: nvcc: not found\n```" };
    const { stdout } = await run(["new", "--from", "-", "--id", "mine/nvcc"], nvcc.body);
    const signatureWith = (text) =>
      triage(nvcc, createSettings({ signatures: [{ path: "s.yml", text }] })).findings[0].signature;
    expect(signatureWith(stdout)).toBe(NVCC);
    expect(
      signatureWith(stdout.replace("cause:\n", "cause: It is missing.\n").replace("fix:\n", "fix: Add it.\n")),
    ).toBe("mine/nvcc");
  });

  test("says when a built-in knows the line", async () => {
    const { stdout, stderr } = await run(["new", "--from", "-", "--id", "mine/nvcc"], "sh: 1: nvcc: not found");
    expect(stdout).toContain("id: 'mine/nvcc'");
    expect(stderr).toContain(`The built-in ${NVCC} explains this line already`);
  });

  test("drafts from a chosen line where no failure is found", async () => {
    const quiet = "```\nstarting\n[scheduler] lease gone for slot=4\n```";
    await expect(run(["new", "--from", "-"], quiet)).rejects.toThrow("--line");
    expect((await run(["new", "--from", "-", "--line", "3"], quiet)).stdout).toContain("lease gone for slot=[\\d.,]+");
  });

  test("names what is wrong with its options", async () => {
    await expect(run(["new", "--from", "-", "--id", "Not An Id"], log)).rejects.toThrow(
      "must look like pack/some-name",
    );
    await expect(run(["new", "--from", "https://github.com/o/r/issues/1"])).rejects.toThrow("gh issue view");
  });
});
