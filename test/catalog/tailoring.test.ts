import { describe, expect, it } from "vitest";
import { testOwnSignatures } from "../../src/authoring/test.js";
import { builtinCatalog } from "../../src/catalog/builtin.js";
import { createCatalog } from "../../src/catalog/catalog.js";
import { isFault } from "../../src/catalog/parts.js";
import { chooseCommand, chooseText } from "../../src/catalog/text/wording.js";
import { createSettings, triage } from "../../src/index.js";
import { fenced } from "../diagnose/fixtures.js";
import { explain, failure, fault } from "./fixtures.js";

const asBuiltIn = (signature, body, replies = []) =>
  triage(
    { title: "It stops", body, comments: replies.map((reply) => ({ role: "reporter", body: reply })) },
    { ...createSettings(), catalog: createCatalog([signature]) },
  );
const asOwn = (text, body, replies = []) =>
  triage(
    { title: "It stops", body, comments: replies.map((reply) => ({ role: "reporter", body: reply })) },
    createSettings({ signatures: [{ path: "s.yml", text }] }),
  );

describe("no built-in advice names a command that cannot work", () => {
  const faults = builtinCatalog().signatures.filter(isFault);
  it.each([
    ["an AMD card", { os: "linux", gpuVendor: "amd" }, /nvidia-smi|npu-smi/],
    ["an Ascend card", { os: "linux", gpuVendor: "ascend" }, /nvidia-smi|rocm-smi|rocminfo/],
    ["an NVIDIA card", { os: "linux", gpuVendor: "nvidia" }, /rocm-smi|amd-smi|npu-smi/],
    ["WSL", { os: "linux", wsl: "wsl" }, /modprobe|\bdkms (?:st|auto|rem)/],
    ["a container", { os: "linux", container: "docker" }, /modprobe|rmmod/],
    ["macOS", { os: "macos" }, /\bapt(?:-get)? |\bdnf |\bldd |ldconfig|nvidia-smi|systemctl/],
    ["Windows", { os: "windows" }, /\bapt(?:-get)? |\bbrew |\bsudo |\bldd /],
    ["a BSD", { os: "bsd" }, /\bapt(?:-get)? |\bdnf |\bbrew |\bwinget |modprobe|systemctl/],
    ["Fedora", { os: "linux", distro: "fedora" }, /\bapt(?:-get)? (?:install|update)|\bbrew /],
  ])("on %s", (_, facts, impossible) => {
    const offenders = faults.flatMap((signature) => {
      const filling = { signature, facts, failure: failure("x"), captures: new Map(), remedy: null, own: false };
      // Every alternative is tried, as if its condition held and its placeholders were filled.
      const each = (wording = []) => wording.map((one) => [(one.text ?? one).replace(/\{\{.*?\}\}/g, "x")]);
      const texts = [
        ...each([...signature.cause, ...signature.fix]).map((wording) => chooseText(wording, filling)),
        ...each(signature.check).map((wording) => chooseCommand(wording, filling) ?? ""),
      ];
      return texts.filter((text) => impossible.test(text)).map((text) => `${signature.id}: ${text}`);
    });
    expect(offenders).toEqual([]);
  });
});

describe("advice", () => {
  const LOG = fenced("RuntimeError: boom");
  const signature = fault("a/one", "boom", {
    confidence: "certain",
    check: ["{{gpuStatus}}; nvcc --version", "nvidia-smi; nvcc --version"],
    fix: "Run `sudo modprobe nvidia`. Set `NCCL_P2P_DISABLE=1`. Add `--enforce-eager`. Reinstall the wheel.",
  });
  const advice = (words) => asBuiltIn(signature, `${words}\n\n${LOG}`).findings[0].explanation;

  it.each([
    ["This is on WSL2.", "modprobe"],
    ["It runs inside a Docker container.", "modprobe"],
    [fenced("export NCCL_P2P_DISABLE=1"), "NCCL_P2P"],
    ["I tried `--enforce-eager` already.", "eager"],
    ["Reinstalling did not help.", "Reinstall"],
  ])("after %j leaves out %s alone", (words, gone) => {
    expect(advice(words).fix.split(". ")).toHaveLength(3);
    expect(advice(words).fix).not.toContain(gone);
  });

  it("leaves out a package that the reporter has found already", () => {
    const install = fault("a/one", "boom", { fix: "Run `sudo apt-get install libgrid-dev`." });
    const fixAfter = (words) =>
      asBuiltIn(install, `OS: Ubuntu 22.04\n\n${words}\n\n${LOG}`).findings[0].explanation.fix;
    expect([fixAfter("I have libgrid-dev here."), fixAfter("I have a grid.")]).toEqual(["", install.fix[0]]);
  });

  it("keeps a step that only the program's own hint names", () => {
    expect(advice(fenced("Hint: retry with NCCL_P2P_DISABLE=1 set")).fix).toContain("NCCL_P2P");
  });

  it("gives this vendor's command, and none whose output is there", () => {
    expect(advice("I have an AMD Radeon card.").check).toBe("rocm-smi; nvcc --version");
    expect(advice(fenced("Cuda compilation tools, release 12.4, V12.4.131")).check).toBe("nvidia-smi");
  });

  it.each([
    ["nothing of it is left", { fix: "Run `sudo modprobe nvidia`." }],
    ["the signature is quiet", { quiet: true }],
  ])("is not given when %s", (_, fields) => {
    const result = asBuiltIn(fault("a/one", "boom", { confidence: "certain", ...fields }), `This is on WSL2.\n${LOG}`);
    expect(result).toMatchObject({ verdict: "unknown", comment: null, findings: [{ signature: "a/one" }] });
  });

  it("derives a value from the error and the command", () => {
    const heads = fault("a/heads", "(?P<heads>\\d+) heads", {
      derive: { size: { divisorOf: "heads", atMost: "tensorParallel" } },
      fix: ["Use {{size}} for {{model}}, not {{flags.tp}}.", "Use fewer."],
    });
    const fix = (command) =>
      asBuiltIn(heads, fenced(command, "ValueError: 28 heads do not divide")).findings[0].explanation.fix;
    expect(fix("python -m engine.serve --model-path acme/tiny --tp=8")).toBe("Use 7 for acme/tiny, not 8.");
    expect(fix("python -m engine.serve")).toBe("Use fewer.");
  });

  it("names the card, if that is a few plain words", () => {
    const fixFor = (gpu) =>
      explain(fault("a/one", "boom", { fix: ["Not {{gpu}}.", "No."] }), "boom", { facts: { gpu } }).fix;
    expect([fixFor("AMD Radeon RX 580"), fixFor("RX @someone")]).toEqual(["Not AMD Radeon RX 580.", "No."]);
  });

  it("can be ruled out by a negated condition", () => {
    const absent = fault("a/one", "no card", { when: { not: { nearby: "Found \\d card" } } });
    expect(explain(absent, "no card")).not.toBeNull();
    expect(explain(absent, "no card", { nearby: ["Found 1 card"] })).toBeNull();
  });
});

describe("the check's output", () => {
  const SIGNATURE = `id: a/lib
kind: environment
confidence: possible
closable: true
title: a library is missing
patterns: 'cannot load (?P<name>\\S+)'
cause: c
check: ls /opt/{{name}}
confirmedBy: 'ls: .*{{name}}.*No such file'
refutedBy: '^/opt/{{name}}$'
fix: f
`;
  const LOG = fenced("OSError: cannot load libc++.so");
  const MISSING = fenced("ls: cannot access '/opt/libc++.so': No such file or directory");
  const FOUND = fenced("$ ls /opt/libc++.so", "/opt/libc++.so");

  it("turns a lead into a verdict", () => {
    expect(asOwn(SIGNATURE, LOG).comment).toContain("Possible cause");
    const result = asOwn(SIGNATURE, LOG, [MISSING]);
    expect(result).toMatchObject({ verdict: "environment", suggestClose: true, turn: "check-confirms" });
    expect(result.comment).toMatch(/^\*\*Update: that output confirms it.*Likely cause/s);
    expect(result.comment).not.toContain("Check:");
  });

  it("withdraws a lead", () => {
    const result = asOwn(SIGNATURE, LOG, [FOUND]);
    expect(result).toMatchObject({ suggestClose: false, turn: "check-passes" });
    expect(result.comment).not.toMatch(/(?:Likely|Possible) cause/);
  });

  it.each([
    ["is about another library", [fenced("/opt/libz.so")], null],
    ["says both", [`${MISSING}\n${FOUND}`], null],
    ["passes after the repair", [MISSING, FOUND], "check-confirms"],
    ["is followed by a failed fix", [MISSING, "That did not help."], "fix-failed"],
  ])("that %s", (_, replies, turn) => {
    expect(asOwn(SIGNATURE, LOG, replies).turn).toBe(turn);
  });

  it("is tested by the signature's examples, as are the verdict and closing", () => {
    const failures = (examples) =>
      testOwnSignatures([{ path: "s.yml", text: `${SIGNATURE}examples: ${examples}` }]).failures;
    const log = "log: 'OSError: cannot load libz.so'";
    expect(failures(`{match: {${log}, verdict: unknown, suggestClose: false}, refute: /opt/libz.so}`)).toEqual([]);
    expect(failures(`{match: {${log}, verdict: environment}, confirm: /opt/libz.so}`)).toEqual([
      expect.stringContaining("verdict is unknown, not environment"),
      expect.stringContaining("confirm example 1: the output refutes"),
    ]);
  });
});

describe("a signature's question", () => {
  const QUESTION =
    "{id: a/ask, kind: question, title: t, patterns: stale plan, ask: Which planner?, answeredBy: 'planner='}";
  const LOG = fenced("RuntimeError: stale plan");

  it("is asked until it is answered", () => {
    expect(asOwn(QUESTION, LOG)).toMatchObject({
      needs: ["question"],
      comment: expect.stringContaining("Which planner?"),
    });
    expect(asOwn(QUESTION, LOG, ["Any news?"]).labels).toContain("triage: needs-info");
    expect(asOwn(QUESTION, LOG, ["I use planner=fast."])).toMatchObject({ needs: [], comment: null });
  });

  it("is not asked where the report has the answer", () => {
    expect(asOwn(QUESTION, `With planner=fast:\n${LOG}`).comment).toBeNull();
  });
});

it("a draft says nothing until it has a fix, which any other signature needs", () => {
  const draft = "id: a/new\nkind: environment\ntitle: t\npatterns: stale plan\n";
  const LOG = fenced("RuntimeError: stale plan");
  expect(asOwn(`${draft}draft: true`, LOG)).toMatchObject({
    verdict: "unknown",
    comment: null,
    findings: [{ signature: null }],
  });
  expect(asOwn(`${draft}draft: true\nfix: Replan.`, LOG).comment).toContain("Replan.");
  expect(createSettings({ signatures: [{ path: "s.yml", text: `${draft}cause: c` }] }).problems[0].message).toMatch(
    /fix.*missing/,
  );
});

it.each([
  ["beat a built-in", "a/new", "nvcc: not found", ["sh: 1: nvcc: not found"]],
  ["replace a built-in", "toolchain/nvcc-missing", "stale plan", ["sh: 1: nvcc: not found"]],
  ["make its line the root", "a/new", "stale plan", ["using a stale plan", "KeyError: 'rows'"]],
])("an unfinished draft does not %s", (_, id, pattern, lines) => {
  const draft = `id: ${id}\nkind: environment\ntitle: t\npatterns: '${pattern}'\nask: Why?\ndraft: true\n`;
  const body = fenced(...lines);
  const without = triage({ title: "It stops", body });
  expect(asOwn(draft, body)).toEqual(without);
  expect(asOwn(`${draft}fix: Replan.`, body).findings).not.toEqual(without.findings);
});

it("an unfinished draft's examples are still tested", () => {
  const failures = (log) => {
    const text = `{id: a/new, kind: usage, title: t, draft: true, patterns: stale plan, examples: {match: '${log}'}}`;
    return testOwnSignatures([{ path: "s.yml", text }]).failures;
  };
  expect(failures("RuntimeError: stale plan")).toEqual([]);
  expect(failures("RuntimeError: fresh plan")).toEqual([expect.stringContaining("no pattern matches")]);
});
