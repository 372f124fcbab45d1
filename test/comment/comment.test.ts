import { describe, expect, it } from "vitest";
import { advised, diagnosis, explanation, finding, policy, unexplained, worded } from "../advice/examples.js";

const comment = (findings, changes = {}, config = "") => advised(diagnosis(findings, changes), policy(config)).comment;
const explained = (changes, more = {}) => finding({ explanation: explanation(changes), ...more });
const foreign = unexplained({
  verdict: "upstream",
  upstream: { package: "vllm", tracker: "https://example.com/vllm/issues" },
});

it("does not cut a consequence at an abbreviation", () => {
  const known = explained({}, { consequences: ["OSError: a call (e.g. open) failed. Try again"] });
  expect(comment([known])).toContain("`OSError: a call (e.g. open) failed` is only a result");
});

it("gives the cause, the line, the check, the fix and what happens next", () => {
  const known = explained(
    { support: ["no toolkit is listed"], projectBugIf: "`nvcc` runs there", links: ["https://example.com/cuda"] },
    { count: 2, consequences: ["Worker died", "RuntimeError: Engine failed. See above"] },
  );
  expect(comment([known]).split("\n\n")).toEqual([
    "**Likely cause: `nvcc` is missing.**",
    "```text\nsh: 1: nvcc: not found\n```",
    "<sub>Line 8 of the report, seen twice.</sub>",
    "Kernels are compiled at start-up. Why this fits: no toolkit is listed. Errors such as `RuntimeError: Engine failed` are only results of this.",
    "**Check:** `nvcc --version`",
    "**Fix:** Install the CUDA toolkit.",
    "More: <https://example.com/cuda>",
    "The pasted trace shows no code from Rocket, so if this solves it, the issue can be closed. If not, reply with what you tried and the new log, and it stays open. It may be our bug if `nvcc` runs there.",
    expect.stringContaining("/triage wrong"),
  ]);
});

it("explains a blocked match without blaming", () => {
  const text = comment([
    finding({ verdict: "project", blamed: false, blockers: [worded("an earlier version worked")] }),
  ]);
  expect(text).toMatch(/Possible cause.*though, an earlier version worked\..*stays open/s);
  expect(text).not.toMatch(/Likely|closed/);
});

it("offers a sure finding only as a possible cause when another failure makes the issue the project's", () => {
  const { labels, comment: text } = advised(diagnosis([finding(), unexplained()], { verdict: "project" }), policy());
  expect(labels).toEqual(["triage: project"]);
  expect(text).toMatch(/^\*\*Possible cause.*may not be the cause/s);
  expect(text).not.toContain("Likely cause");
});

it.each(["upstream", "fixed"])("calls a known bug of the kind %s a likely cause too", (kind) => {
  expect(comment([explained({ kind }, { verdict: kind === "fixed" ? "usage" : kind })])).toContain("Likely cause");
});

it("invites reactions to advice, but not to a warning alone", () => {
  expect(
    [comment([finding()]), comment([], { secrets: ["GitHub token"] })].map((text) => text.includes("👍 or 👎")),
  ).toEqual([true, false]);
});

it.each([
  ["title", "From the title"],
  ["comment 3", "Line 8 of comment 3"],
  ["server.log", "Line 8 of `server.log`"],
])("names the source %s", (source, place) => {
  expect(comment([finding({ source })])).toContain(place);
});

it("says which words of a check are to be replaced", () => {
  expect(comment([explained({ check: "ls MODEL_PATH/a MODEL_PATH $CUDA_PATH" })])).toContain(
    "`, with your own `MODEL_PATH`.",
  );
});

describe("known bugs", () => {
  it("asks for an upgrade when a release has the fix", () => {
    expect(comment([explained({ kind: "fixed", fixedIn: "3.10" }, { verdict: "usage" })])).toMatch(
      /Already fixed.*fixed in `3.10`: please upgrade/s,
    );
  });

  it("asks for an upgrade outright only where the version is known to be older", () => {
    const regressed = explained({ kind: "fixed", fixedIn: "3.10" }, { verdict: "usage", closable: false });
    expect(comment([regressed])).toContain("if yours is older, please upgrade");
  });

  it("links the tracker of an upstream bug", () => {
    const text = comment(
      [explained({ kind: "upstream", tracker: "https://example.com/1" }, { verdict: "upstream" })],
      {},
      "suggest-close: upstream",
    );
    expect(text).toMatch(/Known upstream bug.*tracked at <https:\/\/example.com\/1>.*Workaround.*can be closed/s);
  });
});

it("points at another project only when that is the issue's verdict", () => {
  expect(comment([foreign])).toMatch(/seems to come from `vllm`.*<https:\/\/example.com\/vllm\/issues>/s);
  expect(comment([foreign, unexplained()], { verdict: "project" })).toBeNull();
});

describe("several findings", () => {
  it("are numbered up to three, and the rest listed", () => {
    const many = Array.from({ length: 8 }, (_, n) =>
      explained({ id: `p${n}/a` }, { signature: `p${n}/a`, rootCause: { line: n, text: `error ${n}` } }),
    );
    const text = comment(many);
    expect(text.match(/\d\. Likely cause/g)).toHaveLength(3);
    expect(text).toContain("- `error 5` (line 5 of the report)\n- and 2 more");
  });

  it("share advice that would be the same", () => {
    expect(comment([finding(), finding({ fingerprint: "f9" })])).toBe(comment([finding()]));
  });

  it("do not pass a lesser error off as the main one", () => {
    expect(comment([unexplained(), finding()])).toBeNull();
  });
});

describe("after the reporter's replies", () => {
  it("leads with a new failure and folds the old advice away", () => {
    const text = comment([unexplained({ later: true, source: "comment 2" }), finding()], { turn: "new-failure" });
    expect(text).toMatch(
      /^\*\*Update: .*different failure.*withdrawn.*KeyError.*comment 2.*<details>.*nvcc.*<\/details>/s,
    );
    expect(text).not.toContain("closed");
  });

  it.each([
    ["check-passes", false, /^\*\*Update: the check passes.*withdrawn/],
    ["fix-failed", false, /^\*\*Update: .*still there.*withdrawn/],
    ["fix-failed", true, /^\*\*Update: .*still there.*withdrawn/],
  ])("withdraws on %s (log given in a reply: %s)", (turn, later, opening) => {
    const text = comment([finding({ verdict: "project", blamed: false, later })], { turn });
    expect(text).toMatch(opening);
    expect(text).not.toMatch(/Likely|closed/);
  });

  it("points at another project for the new failure, and still withdraws the old advice", () => {
    const text = comment([{ ...foreign, later: true }, finding()], { turn: "new-failure" });
    expect(text).toMatch(/withdrawn.*seems to come from `vllm`.*Earlier guess/s);
  });

  it("says when the new trace stops short of its error", () => {
    const findings = [unexplained({ later: true, standing: "fragment" }), finding()];
    expect(comment(findings, { turn: "new-failure" })).toContain("please paste the rest");
    const restraint = { reason: { id: "assigned" }, withdrawOnly: true, mayWarn: true };
    const restrained = advised(diagnosis(findings, { turn: "new-failure" }), policy(""), { restraint });
    expect(restrained.comment).not.toContain("please paste");
  });

  it("suggests closing once the fix is confirmed", () => {
    expect(comment([finding()], { turn: "fix-confirmed" })).toMatch(/^\*\*Update: the fix worked.*can be closed/s);
  });
});

it.each([
  ["error-as-text", "error as text"],
  ["earlier-log", "the whole log"],
  ["server-log", "server's log"],
  ["nccl-debug", "`NCCL_DEBUG=INFO`"],
])("asks for %s and nothing else", (need, words) => {
  const text = comment([unexplained({ verdict: "unknown" })], { needs: [need] });
  expect(text).toContain(words);
  expect(text.match(/\?/g)).toHaveLength(1);
});

it("warns of secrets first, even with no failure", () => {
  expect(comment([], { secrets: ["GitHub token"] })).toContain("a live secret (GitHub token). Please revoke it");
  expect(comment([finding()], { secrets: ["GitHub token", "bearer token"] })).toMatch(
    /^> \[!WARNING\].*revoke them.*Likely/s,
  );
});

it("leaves a feature request in peace, even with a file that was not read", () => {
  expect(
    comment([], { isFeatureRequest: true, unread: [{ source: "design.txt", reason: "it is private" }] }),
  ).toBeNull();
});

it("says what was not read", () => {
  expect(comment([], { unread: [{ source: "big.log", reason: "it is larger than 25 MB" }] })).toContain(
    "- `big.log`: it is larger than 25 MB.",
  );
});
