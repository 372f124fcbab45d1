// The built-in catalogue and weights, as a reporter meets them.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { PRIORS } from "../../../src/diagnose/blame/signs.js";
import { createSettings, triage } from "../../../src/index.js";
import { fenced, installed, NVCC, traceback } from "../fixtures.js";

const ADVICE = /(?:Likely|Possible) cause/;
const judged = (body, { title = "It does not start", replies = [], config = "", signatures = [], ...rest } = {}) =>
  triage(
    { title, body, comments: replies.map((reply) => ({ role: "reporter", body: reply })), ...rest },
    createSettings({
      repo: "acme/rocket",
      config: { path: "c.yml", text: config },
      signatures: signatures.map((text) => ({ path: "s.yml", text })),
    }),
  );
const LEAD = `I am new to this, and I get an error. How do I fix this?\n${fenced("ModuleNotFoundError: No module named 'yaml'")}`;
const DOUBTFUL = traceback(
  "TypeError: Dense.forward() got an unexpected keyword argument 'proxy'",
  installed("rocket"),
);
const WRAPPER = fenced("RuntimeError: Engine core initialization failed. See root cause above.");
const FOREIGN = traceback("KeyError: 'stage'", installed("vllm"), installed("torch"));
const PICTURE = "![image](https://github.com/user-attachments/assets/0)";

describe("the three bands", () => {
  it("blames when sure", () => {
    const { verdict, estimate, comment, reasons } = judged(NVCC);
    expect([verdict, estimate > 0.85]).toEqual(["environment", true]);
    expect(comment).toContain("Likely cause");
    expect(reasons).toContainEqual(
      expect.stringMatching(/^What points to the reporter's set-up: the signature is marked as certain/),
    );
  });

  it("offers a lead when the set-up is more likely than not", () => {
    expect(judged(LEAD)).toMatchObject({ verdict: "unknown", comment: expect.stringContaining("Possible cause") });
  });

  it("otherwise keeps the explanation for the summary", () => {
    expect(judged(DOUBTFUL)).toMatchObject({
      verdict: "project",
      comment: null,
      findings: [{ signature: "python/keyword-unknown", band: "silent" }],
    });
  });

  it("offers no more than a lead where it used to work", () => {
    const { verdict, comment } = judged(`It used to work.\n${NVCC}`);
    expect([verdict, comment]).toEqual(["unknown", expect.stringMatching(/Possible cause.*used to work/s)]);
  });

  it("explains an error in a feature request to the maintainer alone", () => {
    const result = judged(NVCC, { title: "[Feature] Bundle a compiler" });
    expect(result).toMatchObject({ comment: null, findings: [{ signature: "toolchain/nvcc-missing", blamed: false }] });
  });

  it("judges a failure that only a draft matches as if nothing did", () => {
    const body = traceback("KeyError: 'stage'", installed("rocket"));
    const draft = "{id: a/new, kind: environment, draft: true, title: t, patterns: stage}";
    const { verdict, estimate, comment } = judged(body);
    expect(judged(body, { signatures: [draft] })).toMatchObject({
      verdict,
      estimate,
      comment,
      findings: [{ signature: null }],
    });
  });

  it("is less sure of a contributor's set-up", () => {
    expect(judged(LEAD, { author_association: "CONTRIBUTOR" }).estimate).toBeLessThan(judged(LEAD).estimate - 0.1);
  });
});

describe("no advice, however sure the signature", () => {
  it.each([
    ["a suggested fix", "## Suggested fix\nCall the compiler by its full path.", "project"],
    ["a root cause", "**Root cause**\n\nThe launcher drops PATH.", "project"],
    ["the project's CI", "See https://github.com/acme/rocket/actions/runs/1", "project"],
    ["the project's builders", "The arm64 builder has been red since yesterday.", "project"],
    ["a regression", "It worked with 0.5.2."],
    ["a regression in imperfect English", "start is fail with 0.3.8 (but success with 0.3.7)"],
    ["a terse regression", "0.3.7 ok, 0.3.8 ng"],
    ["an error made on purpose", "I removed the compiler on purpose."],
    ["a badly worded error", "The error message is misleading."],
    ["the project's image", "This is the official Docker image."],
  ])("for %s", (_, words, verdict) => {
    const result = judged(`${NVCC}\n${words}`);
    expect(result).toMatchObject({ comment: null, suggestClose: false, ...(verdict && { verdict, traced: true }) });
    expect(["project", "unknown"]).toContain(result.verdict);
  });
});

describe("a report that answers the advice in advance", () => {
  const SHM = fenced("RuntimeError: DataLoader worker (pid 12) is killed by signal: Bus error.");
  const GATED = fenced("OSError: You are trying to access a gated repo.");
  const CHECK = fenced("$ nvcc --version", "Cuda compilation tools, release 12.4, V12.4.131");

  it.each([
    ["nvcc is installed and on my PATH.", NVCC, "in place already"],
    ["I already installed the CUDA toolkit and added it to PATH.", NVCC, "in place already"],
    [CHECK, NVCC, "in place already"],
    ["HF_TOKEN is set, and I have access.", GATED, "in place already"],
    ["I start it with `--shm-size=64g`.", SHM, "in place already"],
    ["This machine has no GPU.", NVCC, "has no GPU"],
    ["我装的是 CPU 版本，机器上没有显卡。", NVCC, "has no GPU"],
    ["I run `rocket train --device cpu`.", NVCC, "has no GPU"],
    ["I installed the toolkit, and all is good now.", NVCC, "got past the error"],
  ])("gets none: %s", (words, log, blocker) => {
    const { verdict, comment, findings } = judged(`${words}\n${log}`);
    expect([verdict, comment]).toEqual(["unknown", null]);
    expect(findings[0].blockers).toEqual([expect.stringContaining(blocker)]);
  });

  it.each([
    ["PyTorch is installed.", NVCC],
    ["nvcc is not installed.", NVCC],
    ["This machine has no GPU.", SHM],
  ])("still gets it after: %s", (words, log) => {
    expect(judged(`${words}\n${log}`).comment).toMatch(ADVICE);
  });

  it.each(["I ran the README's quick start exactly.", "I never asked for that model."])("stays open: %s", (words) => {
    expect([judged(GATED).suggestClose, judged(`${words}\n${GATED}`).suggestClose]).toEqual([true, false]);
  });
});

it("links no guide for another system", () => {
  const windows = fenced("'nvcc' is not recognized as an internal or external command,");
  expect(judged(NVCC).comment).toContain("guide-linux");
  expect(judged(windows).comment).toMatch(ADVICE);
  expect(judged(windows).comment).not.toContain("guide-linux");
});

it.each([
  ["a linter's sample", "acme/shell-lint", fenced("./t.sh: line 3: syntax error near unexpected token `fi'")],
  [
    "another vendor's compiler",
    "acme/rocket",
    `On an AMD Instinct MI300X:\n${fenced("ptxas fatal   : Value 'sm_110' is not defined for option 'gpu-name'")}`,
  ],
])("nothing is said of %s", (_, repo, body) => {
  const { comment, findings } = triage({ title: "How do I fix this?", body }, createSettings({ repo }));
  expect([comment, findings[0].blockers.length > 0]).toEqual([null, true]);
});

describe("labels", () => {
  it.each([
    ["acme/rocket", "vllm", "upstream"],
    ["python-pillow/Pillow", "PIL", "unknown"],
    ["acme/rocket", "rkt_kernels", "unknown"],
    ["fork-owner/pytorch-lightning", "lightning", "unknown"],
  ])("in %s send a failure in %s upstream only if it is known to be somebody else's", (repo, name, verdict) => {
    const body = traceback("KeyError: 'stage'", installed(name));
    expect(triage({ body }, createSettings({ repo })).verdict).toBe(verdict);
  });

  it.each([
    "OSError: watch failed: too many open files",
    "RuntimeError: can't start worker: Resource temporarily unavailable",
    "AttributeError: 'str' object has no attribute 'removeprefix'",
    "AttributeError: module 'itertools' has no attribute 'batched'",
    "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'",
  ])("do not give the project a limit of the machine or an old runtime: %s", (error) => {
    const title = "[Bug] The pool breaks streaming";
    expect(judged(traceback(error, installed("rocket")), { title }).verdict).not.toBe("project");
    expect(judged(traceback("KeyError: 'stage'", installed("rocket")), { title }).verdict).toBe("project");
  });

  it.each([
    ["This is a bug. Please report it.", "project"],
    ["This is likely a compiler bug.", "project"],
    ["If you think this is a bug, please report it.", "unknown"],
  ])("believe a program that says %j", (line, verdict) => {
    expect(judged(fenced("error: the plan has a cycle at node 4", line)).verdict).toBe(verdict);
  });

  it("know a plug-in's own folder by the repository's name", () => {
    const body = traceback(
      "AttributeError: 'Entries' object has no attribute 'forward'",
      "/config/custom_components/porch_cam/cam.py",
    );
    const ownershipIn = (repo) => triage({ body }, createSettings({ repo })).findings[0].ownership;
    expect([ownershipIn("acme/ha-porch-cam"), ownershipIn("acme/core")]).toEqual(["project", "no-trace"]);
  });

  it("do not give a set-up fault to the project for passing through it", () => {
    const missing = "OSError: libcusparse.so.11: cannot open shared object file: No such file or directory";
    expect(judged(traceback(missing, installed("rocket"))).verdict).not.toBe("project");
  });

  it("do not give a plug-in's failure to the project", () => {
    expect(judged(traceback("KeyError: 'a'", "/srv/rocket/run.py", "/srv/rocket/custom_nodes/x/n.py")).verdict).toBe(
      "unknown",
    );
  });

  it("say upstream only where the report points there too", () => {
    expect(judged(FOREIGN).verdict).toBe("upstream");
    expect(judged(`I pass Rocket's output on.\n${FOREIGN}`).verdict).toBe("unknown");
    expect(judged(`I pass Rocket's output on.\n${FOREIGN}`, { title: "vLLM stops" }).verdict).toBe("upstream");
  });
});

describe("requests", () => {
  it.each([
    ["an error", "Start-up fails", `I get this error:\n${PICTURE}`, ["error-as-text"]],
    ["a hang", "Server hangs and fails to answer", PICTURE, []],
    [
      "a chart",
      "Lower than the paper",
      `I see errors in old logs.\nOther words.\nMore words.\nMy curve:\n${PICTURE}`,
      [],
    ],
    ["a traced defect", "Start-up fails", `I get this error:\n${PICTURE}\n## Root cause\nNo lock.`, []],
  ])("for a picture of %s", (_, title, body, needs) => {
    expect(judged(body, { title }).needs).toEqual(needs);
  });

  it.each(["comment: false", "comment: environment", "comment-kinds: {requests: false}"])(
    "bring no label under %s",
    (config) => {
      expect(judged(WRAPPER).labels).toContain("triage: needs-info");
      expect(judged(WRAPPER, { config })).toMatchObject({ comment: null, labels: ["triage: unclassified"] });
    },
  );

  it.each([
    ["the earlier part is there", WRAPPER.replace("\n", `\n${"INFO 05-21 02:40:18 [core.py:1] Loading\n".repeat(12)}`)],
    ["the reporter stopped the program", traceback("KeyboardInterrupt", installed("rocket"))],
  ])("are not made for the earlier log when %s", (_, body) => {
    expect(judged(body)).toMatchObject({ needs: [], findings: [{ standing: "wrapper" }] });
  });

  it("are followed by thanks", () => {
    expect(judged(WRAPPER, { replies: [NVCC] }).comment).toMatch(/^Thanks for the log\.\n\n\*\*Likely cause/);
  });
});

describe("an update", () => {
  it.each([
    ["That fixed it, thanks.", "the fix worked"],
    ["With nvcc on the path it works now.", "the fix worked"],
    ["Solved.", "good to hear"],
    ["Solved, and it was something else: a folder belonged to root.", "something else"],
    ["nvcc is already on my PATH.", "the check passes"],
    [`I did that, now I get this\n${PICTURE}`, "different failure"],
  ])("after %j says %j", (reply, words) => {
    expect(judged(NVCC, { replies: [reply] }).comment.split("\n")[0]).toContain(words);
  });

  it("is not given for a remark on another package", () => {
    expect(judged(NVCC, { replies: ["sqlite is installed through conda."] })).toMatchObject({
      turn: null,
      verdict: "environment",
    });
  });

  it("is not given where the bot gave no advice", () => {
    expect(judged(DOUBTFUL, { replies: ["That fixed it."] })).toMatchObject({ turn: null, comment: null });
  });

  it("takes advice back when further trouble comes as a picture", () => {
    const result = judged(NVCC, { replies: ["I did that, now I get this", PICTURE] });
    expect(result).toMatchObject({ verdict: "unknown", suggestClose: false, needs: ["error-as-text"] });
    expect(result.comment).not.toMatch(ADVICE);
  });
});

it.each([
  ["rocket==1.3.2", true],
  ["", false],
  ["rocket==1.4.0.dev3", false],
  ["rocket==1.3.2+g1a2b3c", false],
  ["rocket==1.3.2\n```\nIt worked with 1.2.0.\n```", false],
])("a fixed bug with %j suggests closing: %s", (version, suggestClose) => {
  const signature =
    "{id: a/b, kind: fixed, fixedIn: 1.4.0, closable: true, title: t, patterns: bad rope, cause: c, fix: f}";
  const result = judged(fenced("ValueError: bad rope", version), { signatures: [signature] });
  expect(result).toMatchObject({ suggestClose, findings: [{ signature: "a/b" }] });
});

it.each([
  ["explanations", NVCC],
  ["leads", LEAD],
  ["requests", WRAPPER],
  ["redirects", FOREIGN],
])("the switch for %s turns off that kind of comment alone", (kind, own) => {
  const spoken = [NVCC, LEAD, WRAPPER, FOREIGN].filter(
    (body) => judged(body, { config: `comment-kinds: {${kind}: false}` }).comment,
  );
  expect([spoken.length, spoken.includes(own)]).toEqual([3, false]);
});

it("the weights name only signs that exist, and keep each sign's direction", () => {
  const { version, setUp } = JSON.parse(readFileSync("src/diagnose/blame/weights.json", "utf8"));
  expect(version).toBe(1);
  expect(Object.entries(setUp.signs).filter(([sign, weight]) => !(weight * PRIORS[sign] > 0))).toEqual([]);
});
