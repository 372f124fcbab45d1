import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { diagnoseIssue, fenced, installed, NVCC, traceback } from "./fixtures.js";

const BUG = "KeyError: 'scale'";
const PORT = fenced("OSError: [Errno 98] Address already in use");
const ECC = fenced("RuntimeError: CUDA error: uncorrectable ECC error encountered");
const WRAPPER = fenced("RuntimeError: Engine core initialization failed. See root cause above.");
const PICTURE = "![image](https://example.com/shot.png)";

describe("verdicts", () => {
  it("blames a known fault although the project's frames are in the trace", () => {
    const diagnosis = diagnoseIssue(traceback("OSError: [Errno 98] Address already in use", installed("rocket")));
    expect(diagnosis).toMatchObject({ verdict: "environment", suggestClose: true });
    expect(diagnosis.findings).toMatchObject([{ signature: "t/port", blamed: true, ownership: "project" }]);
  });

  it("gives an unknown failure in the project's frames to the project", () => {
    const diagnosis = diagnoseIssue(traceback(BUG, installed("rocket"), installed("torch")));
    expect(diagnosis).toMatchObject({ verdict: "project", suggestClose: false });
    expect(diagnosis.reasons).toContain("Its trace passes through this project's code.");
  });

  it("lets a second failure in the project's frames settle a first, unless nothing ties the first to the project", () => {
    const second = traceback(BUG, installed("rocket"));
    const verdicts = (first) => {
      const { verdict, findings } = diagnoseIssue(`How do I install it?\n${first}\nAnd on another try:\n${second}`);
      return [verdict, ...findings.map((finding) => finding.verdict)];
    };
    const error = "RuntimeError: the hopper is not seated";
    expect(verdicts(traceback(error, installed("rocket")))).toEqual(["project", "unknown", "project"]);
    expect(verdicts(traceback(error, "/home/me/run.py"))).toEqual(["unknown", "unknown", "project"]);
  });

  it("names the outermost package of a whole foreign trace, past the launcher", () => {
    const { verdict, findings } = diagnoseIssue(
      traceback(BUG, "/home/me/run.py", installed("uvloop"), installed("vllm"), installed("torch")),
    );
    expect(verdict).toBe("upstream");
    expect(findings[0].upstream).toEqual({ package: "vllm", tracker: "https://github.com/vllm-project/vllm/issues" });
  });

  it.each([
    ["the trace has lost its head", fenced(`  File "${installed("vllm")}", line 7, in run`, BUG), {}],
    ["the message names the project", traceback("RuntimeError: Rocket error 3", installed("torch")), {}],
    ["only a client library ran", traceback(BUG, installed("openai"), installed("httpx")), {}],
    ["a checkout may be the project", traceback(BUG, "src/serve.py", installed("torch")), {}],
    ["a file outside every package raised", traceback(BUG, installed("torch"), "/app/model.py"), {}],
    ["the repository is not known", traceback(BUG, installed("vllm")), { repo: null }],
  ])("is unknown, not upstream, when %s", (_, body, rest) => {
    expect(diagnoseIssue(body, rest).verdict).toBe("unknown");
  });

  it("is the project's if any finding is", () => {
    const { verdict, findings } = diagnoseIssue(PORT, {
      files: [{ name: "run.log", text: traceback(BUG, installed("rocket")) }],
    });
    expect(findings.map((finding) => [finding.source, finding.verdict])).toEqual([
      ["body", "environment"],
      ["run.log", "project"],
    ]);
    expect(verdict).toBe("project");
  });

  it("finds nothing in an empty body or a question", () => {
    for (const body of ["", "How do I serve two models at once?"]) {
      expect(diagnoseIssue(body)).toMatchObject({ verdict: "none", findings: [], needs: [], suggestClose: false });
    }
  });
});

describe("blame", () => {
  const OLD_DRIVER = fenced("RuntimeError: The driver is too old");

  it("needs support for a `possible` signature", () => {
    const dump = (driver) => `PyTorch version: 2.4.0+cu121\nNvidia driver version: ${driver}\n\n${OLD_DRIVER}`;
    expect(diagnoseIssue(OLD_DRIVER)).toMatchObject({ verdict: "unknown", findings: [{ signature: "t/driver" }] });
    expect(diagnoseIssue(dump("470.82")).verdict).toBe("environment");
    expect(diagnoseIssue(`It fails under load.\n${dump("470.82")}`).verdict).toBe("project");
    expect(diagnoseIssue(dump("550.54")).findings[0].blockers).toEqual(["the driver is new enough"]);
    expect(diagnoseIssue(`I see the same error in plain PyTorch.\n${OLD_DRIVER}`).verdict).toBe("environment");
  });

  it("keeps the explanation when a cue blocks blame", () => {
    const diagnosis = diagnoseIssue(`It worked with 0.5.2.\n${NVCC}`);
    expect(diagnosis).toMatchObject({
      verdict: "project",
      suggestClose: false,
      findings: [{ signature: "t/command" }],
    });
    expect(diagnosis.reasons).toContain(
      "The advice is held back, because the report says that an earlier version worked.",
    );
  });

  it("lets a certain signature outweigh a weak cue, but not suggest closing", () => {
    const cue = "It fails under load.";
    expect(diagnoseIssue(`${cue}\n${PORT}`).verdict).toBe("project");
    expect(diagnoseIssue(`${cue}\n${ECC}`)).toMatchObject({ verdict: "environment", suggestClose: false });
  });

  it("lets the support of a likely signature outweigh a cue, but no veto", () => {
    const verdictAfter = (words) =>
      diagnoseIssue(`${words}\nOS: Ubuntu 22.04\n\n${fenced("OSError: no space")}`).verdict;
    expect(verdictAfter("It fails under load.")).toBe("environment");
    expect(verdictAfter("It worked with 0.5.2.")).toBe("project");
  });

  it("holds the project's image against a missing command, but not against a wrong flag", () => {
    const command = fenced("docker run acme/rocket:1.2 serve");
    expect(diagnoseIssue(`${command}\n${NVCC}`).verdict).toBe("project");
    expect(diagnoseIssue(`${command}\n${fenced("serve: error: unrecognized arguments: --x")}`).verdict).toBe("usage");
  });

  it("never blames the reporter for the project's own missing module", () => {
    const missing = (name) => diagnoseIssue(fenced(`ModuleNotFoundError: No module named '${name}'`));
    expect(missing("rocket._C").verdict).toBe("project");
    expect(missing("yaml")).toMatchObject({ verdict: "environment", suggestClose: false });
  });

  it("keeps a known upstream bug upstream, whatever the cues", () => {
    const body = `It worked with 0.5.2.\n${traceback("RuntimeError: stale plan cache", installed("rocket"))}`;
    expect(diagnoseIssue(body)).toMatchObject({
      verdict: "upstream",
      suggestClose: true,
      findings: [{ blamed: true }],
    });
  });

  it("asks for an upgrade only before the fixed release", () => {
    const on = (version) =>
      diagnoseIssue(`rocket==${version}\n${traceback("ValueError: bad rope scale", installed("rocket"))}`);
    expect([on("1.3.9").verdict, on("1.4.0").verdict]).toEqual(["usage", "project"]);
  });
});

describe("closing", () => {
  it("is ruled out by unread input", () => {
    const unread = [{ source: "big.log", reason: "it is larger than 25 MB" }];
    expect(diagnoseIssue(NVCC, { unread })).toMatchObject({ verdict: "environment", suggestClose: false, unread });
  });

  it("is ruled out by a second failure that nothing explains", () => {
    const files = [{ name: "other.log", text: "ValueError: shapes differ" }];
    expect(diagnoseIssue(NVCC, { files })).toMatchObject({ verdict: "environment", suggestClose: false });
  });
});

describe("sources", () => {
  it("reads the title only when the body shows no cause", () => {
    const title = "ModuleNotFoundError: No module named 'yaml'";
    expect(diagnoseIssue("Please help.", { title }).findings).toMatchObject([
      { source: "title", signature: "t/module" },
    ]);
    expect(diagnoseIssue(NVCC, { title }).findings).toMatchObject([{ source: "body" }]);
  });

  it("counts a failure that is both pasted and attached once", () => {
    const { findings } = diagnoseIssue(NVCC, { files: [{ name: "run.log", text: "sh: 1: nvcc: not found" }] });
    expect(findings).toMatchObject([{ source: "body", count: 2 }]);
  });

  it("lets an attached cause replace a pasted wrapper", () => {
    const diagnosis = diagnoseIssue(WRAPPER, { files: [{ name: "run.log", text: "start\nsh: 1: nvcc: not found" }] });
    expect(diagnosis).toMatchObject({ needs: [], findings: [{ source: "run.log", rootCause: { line: 2 } }] });
  });

  it("masks secrets everywhere and names their kind", () => {
    const token = `hf_${"QmZpLxRtVb".repeat(2)}KdNsWyHgJcTeUa`;
    const body = `HF_TOKEN=${token} python run.py\n${traceback(`ValueError: bad token ${token}`, `/tmp/${token}/a.py`)}`;
    const diagnosis = diagnoseIssue(body);
    expect(diagnosis.secrets).toEqual(["Hugging Face token"]);
    expect(diagnosis.facts.command).toContain("python run.py");
    expect(JSON.stringify(diagnosis)).not.toContain(token);
  });

  it("cuts a long root line", () => {
    const { findings } = diagnoseIssue(fenced(`ValueError: ${"very long ".repeat(300)}`));
    expect(findings[0].rootCause.text).toHaveLength(1000);
  });

  it("never throws, and never closes what it does not blame", () => {
    const piece = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom(NVCC, PORT, WRAPPER, PICTURE, "> ", "```"));
    const text = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join("\n"));
    let closed = 0;
    const holds = fc.property(fc.string(), text, fc.array(text, { maxLength: 2 }), (title, body, replies) => {
      const { suggestClose, findings } = diagnoseIssue(body, { title, replies });
      closed += Number(suggestClose);
      return !suggestClose || findings.every((finding) => finding.blamed);
    });
    const examples = [["", `${NVCC}\n${traceback(BUG, installed("rocket"))}`, ["That fixed it."]]];
    fc.assert(holds, { seed: 1, numRuns: 200, examples });
    expect(closed).toBeGreaterThan(0);
  });
});

describe("needs", () => {
  const NCCL = "RuntimeError: NCCL error: unhandled system error";

  it.each([
    [WRAPPER, "earlier-log"],
    [traceback("ServerDisconnectedError: Server disconnected", installed("rocket")), "server-log"],
    [fenced(NCCL), "nccl-debug"],
    [`I get this error:\n${PICTURE}`, "error-as-text"],
    [`启动时报错\n${PICTURE}`, "error-as-text"],
  ])("asks for what %j lacks, until it arrives", (body, need) => {
    expect(diagnoseIssue(body).needs).toEqual([need]);
    expect(diagnoseIssue(body, { replies: ["Any news?"] }).needs).toEqual([need]);
    expect(diagnoseIssue(body, { replies: [NVCC] })).toMatchObject({ verdict: "environment", needs: [], turn: null });
  });

  it("does not ask for NCCL's log twice", () => {
    expect(diagnoseIssue(fenced("host:1:1 [0] NCCL INFO Using network IB", NCCL)).needs).toEqual([]);
  });

  it("asks for the text of a bug report that is only a picture", () => {
    expect(diagnoseIssue(PICTURE, { title: "[Bug] Two GPUs" }).needs).toEqual(["error-as-text"]);
  });

  it.each([
    ["[Feature]: Show an error banner", `I get this error today:\n${PICTURE}`],
    ["[Bug] Output is garbled", `The answer looks like this:\n${PICTURE}`],
    ["Link error in the docs", PICTURE],
  ])("leaves the picture in %s alone", (title, body) => {
    expect(diagnoseIssue(body, { title })).toMatchObject({ verdict: "none", needs: [] });
  });
});

describe("requests", () => {
  const EXAMPLE = "Today I get `sh: 1: nvcc: not found`, which is hard to read.";

  it.each([
    ["[RFC]: Friendlier messages", EXAMPLE],
    ["Add a check for the compiler", EXAMPLE],
    ["【需求】更友好的提示", EXAMPLE],
    ["Friendlier messages", `### Feature Description\n${EXAMPLE}`],
  ])("takes the error in %s as an example", (title, body) => {
    expect(diagnoseIssue(body, { title })).toMatchObject({ verdict: "none", isFeatureRequest: true, findings: [] });
  });

  it("lists a pasted failure without advising on it", () => {
    expect(diagnoseIssue(NVCC, { title: "Feature request: work without a compiler" })).toMatchObject({
      verdict: "unknown",
      findings: [{ band: "silent" }],
    });
  });
});
