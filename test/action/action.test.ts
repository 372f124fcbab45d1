import { readFileSync } from "node:fs";
import { getOctokit } from "@actions/github";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { parse } from "yaml";
import { runAction } from "../../src/action/action.js";
import { reportOutcome } from "../../src/action/report.js";
import { actionsRunner } from "../../src/action/runner.js";
import { WRITES_PER_HOUR } from "../../src/github/api/budget.js";
import { TRIGGERS } from "../../src/github/events.js";
import { triage } from "../../src/result/triage.js";
import { ACTIONS_BOT } from "../fake-github/server.js";
import { BLAMED, CONFIG, NVCC, startScene } from "../github/scene.js";

const MANUAL = { name: "workflow_dispatch", payload: {} };
const manifest = parse(readFileSync("action.yml", "utf8"));

function recordingRunner(inputs = {}) {
  const seen = { asked: [], outputs: {}, lines: [], warnings: [], failures: [], summary: "" };
  const runner = {
    input: (name) => seen.asked.push(name) && ({ "github-token": "secret", ...inputs }[name] ?? ""),
    output: (name, value) => Object.assign(seen.outputs, { [name]: value }),
    info: (line) => seen.lines.push(line),
    warn: (line, place) => seen.warnings.push({ line, ...place }),
    fail: (line, place) => seen.failures.push({ line, ...place }),
    summarise: async (markdown) => Object.assign(seen, { summary: seen.summary + markdown }),
  };
  return { runner, seen };
}

async function act(github, { name, payload }, inputs = {}) {
  const { runner, seen } = recordingRunner(inputs);
  const context = { eventName: name, payload, repo: { owner: "acme", repo: "widget" }, apiUrl: github.url };
  await runAction({ ...runner, loadToolkit: async () => ({ context, getOctokit }) }, {});
  return seen;
}

beforeEach(() => void vi.stubEnv("TRACEBACK_TRIAGE_WRITE_INTERVAL_MS", "0"));
afterEach(() => void vi.unstubAllEnvs());

describe("an event", () => {
  it("gives the outputs and a summary, with just the inputs and outputs of action.yml", async () => {
    const { github, repo } = await startScene();
    const { asked, outputs, summary, failures } = await act(github, repo.openIssue({ body: NVCC }).opened());
    expect(failures).toEqual([]);
    expect(outputs).toMatchObject({
      verdict: "environment",
      signatures: "toolchain/nvcc-missing",
      "suggest-close": "true",
    });
    expect(JSON.parse(outputs.diagnosis).findings[0].rootCause).toEqual({ line: 9, text: "sh: 1: nvcc: not found" });
    expect(summary).toMatch(/post the comment.*Verdict: environment.*Why/s);
    expect(asked).toEqual(Object.keys(manifest.inputs));
    expect(Object.keys(outputs)).toEqual(Object.keys(manifest.outputs));
  });

  it("of a pull request costs no request", async () => {
    const { github, repo } = await startScene();
    const { outputs, failures } = await act(github, repo.openIssue({ pullRequest: true }).comment("reporter", NVCC));
    expect(outputs).toMatchObject({ verdict: "none", diagnosis: "null", skipped: "it is a pull request" });
    expect([...failures, ...github.requests]).toEqual([]);
  });

  it("writes nothing in a dry run", async () => {
    const { github, repo } = await startScene();
    const { outputs, summary } = await act(github, repo.openIssue({ body: NVCC }).opened(), { "dry-run": "True" });
    expect(outputs.verdict).toBe("environment");
    expect(summary).toContain("Dry run");
    expect(github.writes()).toEqual([]);
  });

  it("warns of a broken signature and goes on", async () => {
    const file = ".github/traceback-triage/bad.yml";
    const { github, repo } = await startScene({ files: { [file]: "id: [" } });
    const issue = repo.openIssue({ body: NVCC });
    expect((await act(github, issue.opened())).warnings).toMatchObject([{ file, startLine: 1 }]);
    expect(issue.labels).toEqual(BLAMED);
  });

  it("warns of a text that YAML cut short", async () => {
    const { github, repo } = await startScene({ files: { [CONFIG]: "labels:\n  environment: setup #42\n" } });
    const { warnings } = await act(github, repo.openIssue({ body: NVCC }).opened());
    expect(warnings).toEqual([{ line: expect.stringContaining('takes "#42"'), file: CONFIG, startLine: 2 }]);
  });

  it("warns that it lets a model write, and no model is given", async () => {
    const { github, repo } = await startScene({ files: { [CONFIG]: "model:\n  write: true\n" } });
    const { warnings } = await act(github, repo.openIssue({ body: NVCC }).opened());
    expect(warnings).toEqual([{ line: expect.stringContaining("no model is used") }]);
  });
});

describe("a failure", () => {
  it("in the config is shown at its line, and nothing is written", async () => {
    const { github, repo } = await startScene({ files: { [CONFIG]: "version: 1\nsugest-close: false\n" } });
    const { failures } = await act(github, repo.openIssue({ body: NVCC }).opened());
    expect(failures).toEqual([{ line: expect.stringContaining("suggest-close"), file: CONFIG, startLine: 2 }]);
    expect(github.writes()).toEqual([]);
  });

  it.each([
    [{ when: /^POST/, status: 403 }, /`issues: write`.*under `permissions`/],
    [{ when: /contents/, status: 403 }, /`contents: read`/],
    [{ status: 429, headers: { "retry-after": "3000" } }, /Rate limit.*run the job again/],
  ])("of GitHub says what to do (%#)", async (fault, words) => {
    const { github, repo } = await startScene();
    github.fail(fault);
    const { failures } = await act(github, repo.openIssue({ body: NVCC }).opened());
    expect(failures).toEqual([{ line: expect.stringMatching(words) }]);
  });

  it.each([
    [{ "dry-run": "yes" }, "The input dry-run must be true or false."],
    [{ "issue-number": "12a" }, `The input issue-number must be an issue's number or "all".`],
    [{ "github-token": "" }, "The input github-token is empty"],
  ])("in the call names its cause (%j)", async (inputs, words) => {
    const { github } = await startScene();
    expect((await act(github, MANUAL, inputs)).failures).toEqual([{ line: expect.stringContaining(words) }]);
    expect(github.requests).toEqual([]);
  });
});

describe("a manual run", () => {
  it("previews the backlog, labels it, and comments on an issue that is named", async () => {
    const { github, repo } = await startScene();
    const issues = [1, 2].map(() => repo.openIssue({ body: NVCC }));
    expect((await act(github, MANUAL, { "dry-run": "true" })).summary).toMatch(/to change: 2.*#2: add.*#1: add/s);
    expect(github.writes()).toEqual([]);
    expect((await act(github, MANUAL, { "issue-number": "all" })).summary).toContain("Issues changed: 2.");
    await act(github, MANUAL, { "issue-number": "#2" });
    expect(issues).toMatchObject([
      { labels: BLAMED, comments: [] },
      { labels: BLAMED, comments: [{}] },
    ]);
    await act(github, MANUAL, { "issue-number": "all", "backfill-comments": "true" });
    expect(issues.map(({ comments }) => comments.length)).toEqual([1, 1]);
  });

  it("ends well when the hour's writes are used up", async () => {
    const { github, repo } = await startScene();
    const earlier = repo.openIssue({ state: "closed" });
    for (let index = 0; index < WRITES_PER_HOUR; index++) earlier.comment(ACTIONS_BOT, "Earlier");
    repo.openIssue({ body: NVCC });
    const { warnings, failures } = await act(github, MANUAL, { "issue-number": "all" });
    expect(warnings).toEqual([{ line: expect.stringContaining("Issues left: 1.") }]);
    expect([...failures, ...github.writes()]).toEqual([]);
  });

  it("says why it leaves an issue alone", async () => {
    const { github } = await startScene();
    expect((await act(github, MANUAL, { "issue-number": "7" })).outputs.skipped).toMatch(/does not exist/);
  });
});

it("keeps the diagnosis within the size of an output", async () => {
  const { findings, ...rest } = triage({ body: NVCC });
  const large = { ...findings[0], consequences: ["x".repeat(150_000)] };
  const { runner, seen } = recordingRunner();
  const result = { ...rest, findings: [large, large, large] };
  const outcome = { issue: { repo: "acme/widget", number: 1 }, result, writes: [], warnings: [], revisited: [] };
  await reportOutcome(runner, outcome, false);
  expect(JSON.parse(seen.outputs.diagnosis)).toMatchObject({ findings: [{}, {}], findingsOmitted: 1 });
});

it("lets no message issue a runner command", () => {
  const write = vi.spyOn(process.stdout, "write").mockImplementation(() => true);
  actionsRunner.info("::add-mask::a\n::error::b ##[error]c");
  actionsRunner.warn("d\n::error::e ##[error]f", { file: CONFIG });
  const lines = write.mock.calls.map(([text]) => text.trimEnd());
  write.mockRestore();
  expect(lines).toEqual([
    ": :add-mask::a ::error::b ## [error]c",
    `::warning file=${CONFIG}::d ::error::e ## [error]f`,
  ]);
});

it("has an example workflow with every trigger, the least permissions and only real inputs", () => {
  const { on, permissions, jobs } = parse(readFileSync("examples/workflow.yml", "utf8"));
  for (const [name, types] of Object.entries(TRIGGERS)) expect(on[name].types).toEqual(types);
  expect(permissions).toEqual({ contents: "read", issues: "write", "pull-requests": "read" });
  expect(jobs.triage.concurrency).toContain("github.event.issue.number");
  // In the issue's own group, a preview would take the place of a real run that is waiting.
  expect(jobs.triage.concurrency).toContain("inputs.dry-run && '-preview'");
  expect(jobs.triage.steps).toHaveLength(1);
  expect(Object.keys(manifest.inputs)).toEqual(expect.arrayContaining(Object.keys(jobs.triage.steps[0].with)));
});
