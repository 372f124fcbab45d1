import { describe, expect, it } from "vitest";
import { faultOf } from "../../src/related/faults.js";
import { advised, diagnosis, explanation, finding, ISSUE, other, policy, unexplained } from "./examples.js";

const names = (advice) => advice.labels;
const upstream = unexplained({
  verdict: "upstream",
  ownership: "foreign",
  upstream: { package: "vllm", tracker: null },
});

describe("defaults by verdict", () => {
  it.each([
    ["environment", [finding()], ["triage: environment", "triage: suggest-close"], true],
    ["usage", [finding({ verdict: "usage" })], ["triage: usage", "triage: suggest-close"], true],
    ["upstream", [upstream], ["triage: upstream"], true],
    ["project", [unexplained()], ["triage: project"], false],
    ["unknown", [unexplained({ verdict: "unknown" })], ["triage: unclassified"], false],
    ["none", [], [], false],
  ])("%s", (verdict, findings, labels, speaks) => {
    const advice = advised(diagnosis(findings), policy());
    expect([advice.verdict, names(advice), advice.comment !== null]).toEqual([verdict, labels, speaks]);
  });
});

describe("suggesting to close", () => {
  it.each([
    ["the evidence is short", diagnosis([finding({ closable: false })]), "", {}],
    ["config forbids it", diagnosis(), "suggest-close: false", {}],
    [
      "config leaves out one finding's verdict",
      diagnosis([finding(), finding({ verdict: "usage" })]),
      "suggest-close: environment",
      {},
    ],
    ["a file was not read", diagnosis(undefined, { unread: [{ source: "a.log", reason: "too large" }] }), "", {}],
    ["a linked log was not fetched", diagnosis(), "", { unfetched: true }],
    ["somebody is assigned", diagnosis(), "", { keepOpen: { id: "looked-after" } }],
  ])("is withheld when %s", (_, found, config, context) => {
    const advice = advised(found, policy(config), context);
    expect([advice.suggestClose, names(advice)]).toEqual([false, ["triage: environment"]]);
    expect(advice.comment).not.toContain("closed");
  });

  it("covers upstream only by choice: wholesale, or by a signature of the repository's own", () => {
    const known = diagnosis([
      finding({ verdict: "upstream", explanation: explanation({ id: "own/bug", kind: "upstream" }) }),
    ]);
    expect(advised(diagnosis([upstream]), policy("suggest-close: [environment, upstream]")).suggestClose).toBe(true);
    expect(advised(known, policy("", ["own/bug"])).suggestClose).toBe(true);
    expect(advised(known, policy()).suggestClose).toBe(false);
    expect(advised(known, policy("suggest-close: false", ["own/bug"])).suggestClose).toBe(false);
  });
});

describe("labels", () => {
  it("are renamed and dropped by config", () => {
    const advice = advised(diagnosis(), policy("labels:\n  environment: setup\n  suggest-close: false"));
    expect([names(advice), advice.suggestClose]).toEqual([["setup"], true]);
  });

  it("include a signature's own, each once", () => {
    const found = diagnosis([finding({ explanation: explanation({ labels: ["cuda", "CUDA"], closable: false }) })]);
    expect(names(advised(found, policy()))).toEqual(["triage: environment", "cuda"]);
  });

  const components = policy("components:\n  rocket-store/: Store\n  rocket-store/cache/**: Cache\n  ./engine: Engine");
  const frames = (...files) => ({ frames: files.map((file) => ({ file, line: 1, function: null })) });
  it.each([
    [frames("/src/engine/run.py", "/src/rocket-store/put.py"), ["Store"]],
    [frames("C:\\src\\rocket-store\\cache\\lru.py"), ["Cache"]],
    [{ rootCause: { line: 1, text: "engine/a.cpp:3:1: error: no member" } }, ["Engine"]],
    [frames("/src/search-engine/run.py"), []],
    [{ rootCause: { line: 1, text: "RuntimeError: the engine died" } }, []],
    [{ ...frames("/site-packages/vllm/engine/core.py"), ownership: "foreign" }, []],
  ])("name the component nearest to the error: case %#", (changes, expected) => {
    expect(names(advised(diagnosis([unexplained(changes)]), components)).slice(1)).toEqual(expected);
  });

  it("ask for information only while a log is missing", () => {
    const found = diagnosis([], { needs: ["error-as-text"] });
    expect(names(advised(found, policy()))).toEqual(["triage: needs-info"]);
    expect(advised(found, policy(), { unfetched: true })).toMatchObject({ labels: [], comment: null });
  });
});

it("comments only under the configured verdicts, except to warn of a leak", () => {
  const leaking = diagnosis(undefined, { secrets: ["GitHub token"] });
  expect(advised(diagnosis(), policy("comment: usage")).comment).toBeNull();
  expect(advised(leaking, policy("comment: usage")).comment).toContain("revoke");
  expect(advised(leaking, policy("comment: usage")).comment).not.toContain("nvcc");
  expect(advised(leaking, policy("comment: false")).comment).toBeNull();
});

it("takes everything back when a maintainer retracts, except the warning of a leak", () => {
  const advice = advised(diagnosis(undefined, { secrets: ["GitHub token"] }), policy(), { retracted: true });
  expect(advice).toMatchObject({ verdict: "unknown", suggestClose: false, labels: [] });
  expect(advice.comment).toMatch(/revoke.*withdrawn/s);
  expect(advice.comment).not.toContain("nvcc");
});

it("gives a brief of a buried match whose advice is not offered", () => {
  const contents = { ...diagnosis().contents, isBugReport: true, outputLines: 200 };
  const found = diagnosis([finding({ verdict: "unknown", blamed: false, band: "silent" })], { contents });
  expect(advised(found, policy("brief: true")).comment).toMatch(/^\*\*The report in brief/);
});

it.each([
  ["project", "Error: first"],
  ["foreign", "Error: second"],
])("gives the brief of an unsettled first failure only if its trace is the project's: %s", (ownership, quoted) => {
  const contents = { ...diagnosis().contents, isBugReport: true, outputLines: 200 };
  const findings = [
    unexplained({ verdict: "unknown", ownership, rootCause: { line: 1, text: "Error: first" } }),
    unexplained({ verdict: "project", rootCause: { line: 9, text: "Error: second" } }),
  ];
  const { comment } = advised(diagnosis(findings, { contents, verdict: "project" }), policy("brief: true"));
  expect(comment.match(/Error: \w+/)[0]).toBe(quoted);
});

describe("a bot that may only withdraw", () => {
  const restraint = { reason: { id: "maintainer-replied" }, withdrawOnly: true, mayWarn: true };
  const blamedFor = (id) => ({
    verdict: "environment",
    suggestClose: true,
    labels: ["triage: environment", "triage: suggest-close"],
    parts: [`advice:${id}`, "next-step", "footer"],
    signatures: [id],
  });
  const asked = { verdict: "none", suggestClose: false, labels: [], parts: ["request:error-as-text"], signatures: [] };

  it("keeps the advice that its comment holds", () => {
    const previous = blamedFor("toolchain/nvcc-missing");
    expect(advised(diagnosis(), policy(), { restraint, previous })).toMatchObject({
      labels: previous.labels,
      comment: advised(diagnosis(), policy()).comment,
    });
  });

  it.each([
    ["another fault", blamedFor("os/disk-full")],
    ["a question", asked],
  ])("gives no new blame in place of %s", (_, previous) => {
    expect(advised(diagnosis(), policy(), { restraint, previous })).toMatchObject({
      verdict: "unknown",
      suggestClose: false,
      labels: [],
      comment: expect.not.stringContaining("nvcc"),
    });
  });
});

describe("related issues", () => {
  const saying = (text) => diagnosis([unexplained({ rootCause: { line: 1, text } })]);
  const bug = saying("ValueError: stage two has no fuel");
  const same = (number, changes = {}) => other(number, 500, { diagnosis: bug, ...changes });

  it("are the three newest earlier ones with the same failure, with their state", () => {
    const others = [
      same(5),
      same(7, { state: "closed", stateReason: "completed" }),
      same(101),
      other(9, 1),
      same(6),
      same(4),
    ];
    const advice = advised(bug, policy(), { issue: ISSUE, others });
    expect(advice.related).toEqual([7, 6, 5]);
    expect(advice.comment).toContain("#7 (closed as completed), #6 (open) and #5 (open)");
  });

  it("are not linked by a generic line, or when config says no", () => {
    const generic = saying("Segmentation fault");
    expect(advised(generic, policy(), { issue: ISSUE, others: [same(5, { diagnosis: generic })] }).comment).toBeNull();
    expect(advised(bug, policy("related-issues: false"), { issue: ISSUE, others: [same(5)] }).comment).toBeNull();
  });
});

describe("bursts", () => {
  const recent = [other(98, 70), other(99, 2)];
  const verdict = (others, config = "", found = diagnosis()) =>
    advised(found, policy(config), { issue: ISSUE, others }).verdict;

  it("withhold blame, link the others and keep the explanation", () => {
    const advice = advised(diagnosis(), policy(), { issue: ISSUE, others: recent });
    expect(advice).toMatchObject({ verdict: "unknown", suggestClose: false });
    expect(names(advice)).toEqual(["triage: unclassified", "triage: possible-regression"]);
    expect(advice.comment).toMatch(/3 people.*#98 \(open\) and #99 \(open\).*Possible cause.*Install the CUDA/s);
    expect(advice.comment.match(/#99/g)).toHaveLength(1);
    expect(advice.reasons.at(-1)).toContain("3 people");
  });

  it("need enough different people inside the window", () => {
    expect(verdict([other(98, 73), other(99, 2)])).toBe("environment");
    expect(verdict([other(98, 3, { author: "Reporter" }), other(99, 2)])).toBe("environment");
    expect(verdict([other(98, 60), other(101, -60)])).toBe("environment");
    expect(verdict([other(101, -5), other(102, -60)])).toBe("unknown");
  });

  it("must stand out from the fault's usual rate", () => {
    const every = (hours) => Array.from({ length: 20 }, (_, n) => other(n + 1, 80 + n * hours));
    expect(verdict([...recent, ...every(30)])).toBe("environment");
    expect(verdict([...recent, ...every(200)])).toBe("unknown");
  });

  it("tell apart the faults of one general signature", () => {
    const missing = (subject) =>
      diagnosis([finding({ explanation: explanation({ subject, specificity: "general" }) })]);
    const others = recent.map((issue) => ({ ...issue, faults: missing("cv2").findings.map(faultOf) }));
    expect([verdict(others, "", missing("cv2")), verdict(others, "", missing("yaml"))]).toEqual([
      "unknown",
      "environment",
    ]);
  });

  it("follow config", () => {
    expect(verdict(recent, "bursts: false")).toBe("environment");
    expect(verdict(recent, "bursts: {hours: 24}")).toBe("environment");
    expect(verdict(recent, "bursts: {hours: 24, reporters: 2}")).toBe("unknown");
  });
});
