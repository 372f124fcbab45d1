import { expect, it } from "vitest";
import { createSettings, digest, renderSummary, triage } from "../../src/index.js";
import { logged, PAGE, PAGE_PATH, PLACEHOLDER, SECTION_URL, TEMPLATE, UNFILLED, VALVE } from "./examples.js";

const settingsWith = ({ config = "", page = PAGE, repo = "acme/widget" } = {}) =>
  createSettings({
    repo,
    config: { path: "config.yml", text: config },
    docs: [{ path: PAGE_PATH, text: page }],
    templates: [{ path: "bug.md", text: `${TEMPLATE}\nIt worked before I upgraded to this release.` }],
  });
const issue = { title: "It stops", body: VALVE };
const ADVICE = { setUp: 0.9, kind: "usage", cause: "The tank is cold.", fix: "Run `widget preheat`.", sure: 0.9 };

it("links the section that quotes the error, and blames nobody", () => {
  const result = triage(issue, settingsWith());
  expect(result.docs).toEqual({
    path: PAGE_PATH,
    anchor: "stuck-valves",
    title: "Stuck valves",
    url: SECTION_URL,
    finding: 0,
  });
  expect(result.comment).toContain(`**The widget docs mention this error:** see [Stuck valves](<${SECTION_URL}>).`);
  expect(result.comment).toContain("Valve 7 refused");
  expect(result.comment).not.toMatch(/(likely|possible) cause/i);
  expect(result.labels).toEqual(triage(issue).labels);
  expect(renderSummary(result)).toContain("**In the docs:** [Stuck valves]");
});

it("puts the link before built-in advice", () => {
  const { comment } = triage({ title: "It stops", body: logged("sh: 1: nvcc: not found") }, settingsWith());
  expect(comment).toMatch(/^\*\*The widget docs.*#missing-compiler[\s\S]*Likely cause/);
});

it("says which error it means when that is not the first", () => {
  const body = `${logged("ValueError: the primary tank holds no fuel")}\nOn another machine:\n\n${VALVE}`;
  const { comment, docs } = triage({ title: "It stops", body }, settingsWith());
  expect(docs.finding).toBe(1);
  expect(comment).toContain("one error in this report,** `RuntimeError: Valve 7 refused the purge sequence`: see");
});

it("gives the path where the repository is not known", () => {
  const { comment, docs } = triage(issue, settingsWith({ repo: null }));
  expect(docs.url).toBeNull();
  expect(comment).toContain(`Stuck valves in \`${PAGE_PATH}#stuck-valves\``);
});

it.each(["Possible causes", "Likely cause of @lead's #12 <b>", "[x](https://evil.example) www.evil.example"])(
  "keeps the heading %j inert, and offers no cause with it",
  (heading) => {
    const { comment } = triage(issue, settingsWith({ page: PAGE.replace("Stuck valves", heading) }));
    const [first] = comment.split("\n");
    expect(first).toContain(PAGE_PATH);
    expect(first.replace(/`[^`]*`/g, "")).not.toMatch(/(likely|possible) cause|@lead|#12|<b>|evil\.example/i);
  },
);

it.each([
  ["comment: false", true],
  ["comment: [environment]", true],
  ["docs: false", false],
])("posts no link with %s", (config, isInResult) => {
  const { comment, docs } = triage(issue, settingsWith({ config }));
  expect([comment, docs !== null]).toEqual([null, isInResult]);
});

it.each([
  ["a feature request", { title: "[Feature] Purge cold valves", body: VALVE }],
  ["a traced report", { title: "It stops", body: `${VALVE}\nThe root cause is a race. I can open a PR to fix it.` }],
])("does not send %s to the docs", (_, submission) => {
  expect(triage(submission, settingsWith()).comment).toBeNull();
});

it("takes a template's lines neither for a failure, nor for a cue, nor shows them to a model", () => {
  expect(triage({ body: UNFILLED }).verdict).not.toBe("none");
  expect(triage({ body: UNFILLED }, settingsWith()).verdict).toBe("none");

  const body = `${UNFILLED}\nIt worked before I upgraded to this release.\n\n${logged("sh: 1: nvcc: not found")}`;
  const withoutExample = { title: "It stops", body: body.replace(PLACEHOLDER, "") };
  expect(triage(withoutExample).suggestClose).toBe(false);
  expect(triage({ title: "It stops", body }, settingsWith())).toMatchObject({
    suggestClose: true,
    findings: [{ rootCause: { line: body.split("\n").indexOf("sh: 1: nvcc: not found") + 1 } }],
  });
  expect(digest({ title: "It stops", body: UNFILLED + VALVE }, settingsWith())).not.toContain("sample line");
});

it("numbers the docs as sources, and links a section once when the model cites it", () => {
  const settings = settingsWith({ config: "model: { write: true }" });
  expect(digest(issue, settings)).toMatch(/## Source 1\n> Stuck valves\n> .*widget preheat/);
  const cited = triage(issue, settings, { ...ADVICE, source: 1 }).comment;
  expect(cited.split(SECTION_URL)).toHaveLength(2);
  expect(cited).toContain("More: [Stuck valves]");
  expect(triage(issue, settings, ADVICE).comment).toMatch(/docs mention this error[\s\S]*The tank is cold/);
  expect(digest(issue, settingsWith({ config: "model: { sources: false }" }))).not.toContain("## Source");
});

it("refuses a page without a path", () => {
  expect(() => createSettings({ docs: [{ text: PAGE }] })).toThrow(/docs/);
});
