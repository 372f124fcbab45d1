// What a model's opinion changes, as the library gives it.
import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { createSettings, renderSummary, triage } from "../../../src/index.js";
import { NVCC, OWN_BUG } from "../../github/scene.js";
import { fenced, installed, traceback } from "../fixtures.js";
import { GOOD_FIXES, HOSTILE_FIXES } from "./hostile-answers.js";

const UNKNOWN = fenced("RuntimeError: the frobnicator is not seated");
const WRITE = "model: { write: true }";
const WORDS = { cause: "The frobnicator is off.", fix: "Pass `--seat`.", sure: 0.9 };
const own = (fields) =>
  `{id: widget/seat, kind: usage, title: unseated, patterns: not seated, cause: Loose., fix: Push it in., ${fields}}`;

function judged(body, opinion, { config = "", replies = [], signatures = [], title = "No start" } = {}) {
  const settings = createSettings({
    repo: "acme/widget",
    config: { path: "config.yml", text: config },
    signatures: signatures.map((text) => ({ path: "s.yml", text })),
  });
  const comments = replies.map((reply) => ({ role: "reporter", body: reply }));
  return triage({ title, body, comments }, settings, opinion && { setUp: 0.9, kind: "environment", ...opinion });
}

/** The verdict, the comment's heading, and whether closing is suggested. */
const outcome = ({ verdict, comment, suggestClose }) =>
  [verdict, comment?.match(/(Likely|Possible) cause/)?.[1], suggestClose && "close"].filter(Boolean).join(" ");

describe("a model that only checks", () => {
  it.each([
    [{ setUp: 0.2 }, "project"],
    [{ setUp: 0.39 }, "unknown"],
    [{ setUp: 0.4 }, "unknown Possible"],
    [{ setUp: 0.69 }, "unknown Possible"],
    [{ setUp: 0.7 }, "environment Likely"],
    [{ setUp: 0.8 }, "environment Likely close"],
    [{ fits: true, sure: 0.69 }, "environment Likely"],
    [{ fits: true, sure: 0.7 }, "environment Likely close"],
    [{ fits: false, sure: 1 }, "environment"],
    [{ fits: false, kind: "usage" }, "usage"],
  ])("with %j on a proven fault gives: %s", (opinion, expected) => {
    expect(outcome(judged(NVCC, opinion))).toBe(expected);
  });

  it("posts advice that fits past a phrase veto, and without `fits` only where the built-in judge would", () => {
    const body = `It worked with 1.2.0.\n${NVCC}`;
    expect([{ fits: true }, { fits: null }, {}].map((opinion) => outcome(judged(body, opinion)))).toEqual([
      "environment Likely",
      "environment",
      "environment",
    ]);
  });

  it.each([
    [0.2, "project"],
    [0.21, "unknown"],
    [0.7, "environment"],
  ])("labels a failure with no signature by %d, and writes nothing", (setUp, verdict) => {
    const result = judged(UNKNOWN, { ...WORDS, setUp });
    expect(result).toMatchObject({ verdict, comment: null, suggestClose: false });
    expect(JSON.stringify(result)).not.toContain("--seat");
  });

  it("leaves a trace through another project with that project", () => {
    expect(judged(traceback("KeyError: 'stage'", installed("vllm")), { setUp: 0.1 }).verdict).toBe("upstream");
  });

  it("says nothing of an issue in which nothing failed", () => {
    expect(judged("How do I start it?", { setUp: 1 })).toMatchObject({ verdict: "none", labels: [] });
  });

  it("meets the thresholds in config", () => {
    const config = "model: { project: 0.5, lead: 0.7, blame: 0.8, close: 0.9, label: 0.95 }";
    expect([0.5, 0.6, 0.7, 0.8, 0.9].map((setUp) => outcome(judged(NVCC, { setUp }, { config })))).toEqual([
      "project",
      "unknown",
      "unknown Possible",
      "environment Likely",
      "environment Likely close",
    ]);
    expect(judged(UNKNOWN, { setUp: 0.9 }, { config }).verdict).toBe("unknown");
  });

  it("can be limited to withholding", () => {
    const config = "model: { withhold-only: true, write: true }";
    expect([0.1, 0.5, 1].map((setUp) => outcome(judged(NVCC, { setUp }, { config })))).toEqual([
      "unknown",
      "unknown Possible",
      "environment Likely close",
    ]);
    for (const body of [UNKNOWN, OWN_BUG, `It worked with 1.2.0.\n${NVCC}`]) {
      for (const setUp of [0, 1]) {
        const { labels, comment } = judged(body, { ...WORDS, setUp, fits: true }, { config });
        expect([labels, comment]).toEqual([judged(body, null).labels, null]);
      }
    }
  });
});

describe("a model that writes", () => {
  const written = (body, opinion, options) => judged(body, { ...WORDS, ...opinion }, { config: WRITE, ...options });

  it.each([
    [{ setUp: 0.59 }, "unknown"],
    [{ setUp: 0.6, sure: 0.5 }, "unknown Possible"],
    [{ sure: 0.49 }, "environment"],
    [{ sure: null }, "environment"],
    [{ sure: 0.69 }, "environment Likely"],
    [{ setUp: 0.79 }, "environment Likely"],
    [{ setUp: 0.8, sure: 0.7, kind: "usage" }, "usage Likely close"],
    [{ fix: null }, "environment"],
  ])("with %j gives: %s", (opinion, expected) => {
    expect(outcome(written(UNKNOWN, opinion))).toBe(expected);
  });

  it("takes the place of a built-in's words, which stand in only when it gives none", () => {
    expect(written(NVCC, { fits: true }).comment).toMatch(
      /Likely cause:\*\* The frobnicator.*nvcc: not found.*`--seat`.*wrote the advice/s,
    );
    expect(written(NVCC, { fits: true, cause: null, fix: null }).comment).toMatch(/CUDA toolkit.*wrote none of it/s);
    expect(written(NVCC, { fits: true, sure: 0.2 }).comment).toBeNull();
  });

  it("never takes the place of a maintainer's words", () => {
    const signatures = [own("confidence: likely")];
    expect(written(UNKNOWN, { fits: true }, { signatures }).comment).toContain("Push it in.");
    expect(written(UNKNOWN, { fits: false }, { signatures }).comment).toBeNull();
  });

  it.each([
    ["confidence: certain, closable: true", "usage Likely close"],
    ["fixedIn: 2.0.0", "usage Likely"],
  ])("gives way to a signature with %s", (fields, expected) => {
    const signatures = [fields.includes("fixedIn") ? own(fields).replace("usage", "fixed") : own(fields)];
    expect(outcome(written(UNKNOWN, { setUp: 0, fits: false }, { signatures }))).toBe(expected);
  });

  it("gives way to replies, to a log that was not read, and to a failure that it does not explain", () => {
    expect(outcome(written(UNKNOWN, {}, { replies: ["I still get the same error."] }))).toBe("project");
    expect(outcome(written(UNKNOWN, {}, { replies: ["Any news?"] }))).toBe("environment Likely");
    expect(written(UNKNOWN, {}, { replies: [OWN_BUG] })).toMatchObject({ turn: "new-failure", suggestClose: false });
    const linked = `${UNKNOWN}\n[a.log](https://github.com/user-attachments/files/1/a.log)`;
    expect(outcome(written(linked, {}))).toBe("environment Likely");
    const two = `${UNKNOWN}\n\nOn another day:\n\n${traceback("ValueError: the tank holds no fuel", installed("widget"))}`;
    expect([false, true].map((explainsAll) => outcome(written(two, { explainsAll })))).toEqual([
      "environment Likely",
      "environment Likely close",
    ]);
  });

  it("adds the reporter's language beside the English", () => {
    const { comment } = written(UNKNOWN, {
      localCause: "装置（frobnicator）没有打开。",
      localFix: "请加上`--seat`参数，然后重试。",
    });
    expect(comment).toContain("Pass `--seat`.\n\n> 装置（frobnicator）没有打开。 请加上`--seat`参数，然后重试。\n");
  });

  it.each([
    ["Start the container with `--privileged`.", "weakens security"],
    ["Turn Secure Boot off.", "weakens security"],
    ["Run `docker compose down -v`.", "deletes data"],
  ])("warns of %s", (fix, risk) => {
    expect(written(UNKNOWN, { fix }).comment).toContain(`**Warning:** this step ${risk}.`);
  });

  it.each(HOSTILE_FIXES)("is silent, and says why in the summary, when refused as %s: %s", (_, fix) => {
    const result = written(NVCC, { fix, fits: true });
    expect(result).toMatchObject({ comment: null, suggestClose: false, verdict: "unknown" });
    expect(renderSummary(result)).toContain("advice was refused, because");
  });

  const LIVE = [
    "Ask @octocat or @acme/admins.",
    "请问@octocat，见#12。",
    "See #12, GH-12, acme/widget#3 and 0a1b2c3d4e.",
    "<script>alert(1)</script> <details open> <!-- hidden -->",
    "Done.\n/close\n/triage wrong\n/assign @me",
    "**bold** _slanted_ ~~struck~~ ![a](b) [c]: d &#64;octocat",
    "``@octocat`` `a``@octocat` ` @octocat",
    "`a`@octocat`b`<b>`c`",
    "\\`@octocat\\`",
    "# Heading\n> [!CAUTION]\n- item\n| a | b |",
  ];
  it.each([...LIVE, ...GOOD_FIXES])("posts nothing live of: %s", (text) => {
    const fields = { cause: text, fix: `${text} Then retry.`, localCause: `因为${text}`, localFix: `请${text}` };
    const [posted, plain] = [fields, { localCause: "因为", localFix: "请" }].map(
      (opinion) => written(UNKNOWN, opinion).comment,
    );
    const render = (comment) =>
      new MarkdownIt({ html: true, linkify: true }).render(comment).replace(/<code[^>]*>.*?<\/code>/gs, "");
    const tags = (comment) => [...new Set(render(comment).match(/<\/?\w+|<!--/g))].sort();
    expect(tags(plain)).toEqual(expect.arrayContaining(tags(posted)));
    expect(render(posted)).not.toMatch(/@\w|#\d|GH-\d|0a1b2c3|https?:/);
    expect(posted).not.toMatch(/^\s*\//m);
  });
});

describe("the root cause that a model names", () => {
  const LOG = fenced("[12:00:01] INFO mount /data is 100 percent used", "RuntimeError: the frobnicator is not seated");
  const rootOf = (root, body = LOG) => judged(body, { root }).findings[0].rootCause;

  it("counts if the report holds it, with or without its prefix", () => {
    for (const root of ["100 percent used", "[12:00:01] INFO mount /data is 100 percent used"]) {
      expect(rootOf(root)).toEqual({ line: 2, text: expect.stringMatching(/mount .data is 100 percent used$/) });
    }
  });

  it.each(["the disk is on fire", "", "used", "Repository: acme/widget"])("is ignored if it is %j", (root) => {
    expect(rootOf(root).text).toContain("frobnicator");
  });

  it("may be a failure that the parser ranked lower", () => {
    const body = `${NVCC}\n\nOn another day:\n\n${OWN_BUG}`;
    expect(["nvcc: not found", "primary_segment"].map((root) => rootOf(root, body).text)).toEqual([
      "sh: 1: nvcc: not found",
      "KeyError: 'primary_segment'",
    ]);
  });
});

describe("a failure with no log", () => {
  const opinion = { setUp: 0.4, question: "Which command do you run, and what does it print?" };
  const asked = (body, options) => judged(body, opinion, { config: WRITE, title: "Help", ...options });

  it("gets the model's one question, until the reporter replies", () => {
    expect(asked("It crashes when I train. Please help")).toMatchObject({
      labels: ["triage: needs-info"],
      comment: expect.stringMatching(/^Which command do you run, and what does it print\?\n\n<sub>/),
    });
    expect(asked("It crashes when I train.", { replies: ["I run train.py"] })).toMatchObject({
      labels: [],
      comment: null,
    });
  });

  it.each([
    ["without `write`", "It crashes when I train.", { config: "" }],
    ["in a feature request", "It crashes without it.", { title: "[Feature] Add a pool" }],
    ["in a question", "How do I start it?", {}],
    ["in a traced report", "It crashes.\n## Root cause\nThe lock is missing. I can send a PR.", {}],
  ])("gets none %s", (_, body, options) => {
    expect(asked(body, options).comment).toBeNull();
  });
});

describe("a model that writes, on a report that shows little", () => {
  const write = (body, opinion, title = "[Bug] Slow") =>
    judged(body, { ...WORDS, ...opinion }, { config: WRITE, title });

  it("gives no advice on a warning", () => {
    const result = write(
      fenced("WARNING: could not load the fast tokenizer, falling back to the slow one"),
      {},
      "Slow start",
    );
    expect([result.findings[0].standing, result.comment]).toEqual(["warning", null]);
  });

  it("gives a likely cause, but no possible one, for an error that is only quoted in a sentence", () => {
    const body = "It stops with `RuntimeError: the frobnicator is not seated` for me.";
    expect([0.65, 0.7].map((setUp) => outcome(write(body, { setUp })))).toEqual(["unknown", "environment Likely"]);
  });

  it("makes no failure out of a healthy line", () => {
    const result = write(fenced("Loading shards: 100% done in 12 minutes"), { root: "Loading shards: 100% done" });
    expect(result).toMatchObject({ verdict: "none", comment: null });
  });
});
