import { describe, expect, it } from "vitest";
import { createSettings } from "../../src/config/settings.js";
import { WRITES_PER_HOUR, waitForBudget } from "../../src/github/api/budget.js";
import { applyBackfill, previewBackfill } from "../../src/github/backfill.js";
import { describeChanges } from "../../src/github/write/writes.js";
import { ACTIONS_BOT } from "../fake-github/server.js";
import { BLAMED, commentsBy, NVCC, OWN_BUG, SCREENSHOT, startScene } from "./scene.js";

const settings = createSettings({ repo: "acme/widget" });
const HOUR = 3_600_000;

async function startBacklog(client = {}) {
  const scene = await startScene({ client });
  const backfill = async (options = {}) => {
    const preview = await previewBackfill(scene.octokit, "acme/widget", { settings, comments: options.comments });
    return applyBackfill(scene.octokit, preview, { settings, ...options });
  };
  return { ...scene, backfill };
}

describe("a preview", () => {
  it("lists what would change, writes nothing, and spends no request on an issue without a failure", async () => {
    const { github, repo, octokit } = await startBacklog();
    repo.openIssue({ body: NVCC });
    repo.openIssue({ title: "Theme", body: "Please add a dark theme." });
    repo.openIssue({ body: NVCC, state: "closed" });
    repo.openIssue({ body: NVCC, labels: ["triage: ignore"] });
    repo.openIssue({ body: NVCC }).comment("lead", "Looking.");
    repo.openIssue({ body: "See below." }).comment("reporter", OWN_BUG);
    const preview = await previewBackfill(octokit, "acme/widget", { settings });
    expect(preview.map(({ issue, writes }) => [issue.number, [describeChanges(writes)]])).toEqual([
      [6, ['add "triage: project"']],
      [1, ['add "triage: environment", "triage: suggest-close"']],
    ]);
    expect(github.writes()).toEqual([]);
    expect(github.requests.filter(({ path }) => /issues\/[234]/.test(path))).toEqual([]);
  });

  it("reads an issue whose only log is attached on an Enterprise server", async () => {
    const { github, repo, octokit } = await startScene({ basePath: "/api/v3" });
    repo.openIssue({ body: `${new URL(github.url).origin}/user-attachments/files/1/run.log` });
    const preview = await previewBackfill(octokit, "acme/widget", {
      settings,
      fetch: async () => new Response(OWN_BUG),
    });
    expect(preview.map(({ result }) => result.labels)).toEqual([["triage: project"]]);
  });

  it("is not followed where a person has acted since", async () => {
    const { github, repo, octokit } = await startBacklog();
    const issue = repo.openIssue({ body: NVCC });
    const preview = await previewBackfill(octokit, "acme/widget", { settings });
    issue.close("lead");
    expect((await applyBackfill(octokit, preview, { settings })).done).toMatchObject([{ skipped: "it is closed" }]);
    expect(github.writes()).toEqual([]);
  });
});

describe("labels alone", () => {
  it("come with no comment, then or at a later event, and with no needs-info", async () => {
    const { repo, run, backfill } = await startBacklog();
    const issue = repo.openIssue({ body: NVCC });
    const screenshot = repo.openIssue({ body: SCREENSHOT });
    await backfill();
    expect(issue).toMatchObject({ labels: BLAMED, comments: [] });
    expect(issue.events.map(({ event, label }) => [event, label])).toEqual(BLAMED.map((name) => ["labeled", name]));
    expect(screenshot.labels).not.toContain("triage: needs-info");
    expect((await run(issue)).writes).toEqual([]);
    expect(await backfill()).toEqual({ done: [], remaining: 0 });
  });

  it.each([
    ["a backfill with comments", ({ backfill }) => backfill({ comments: true })],
    ["a manual run on the issue", ({ run }, issue) => run(issue, { trigger: "manual-run" })],
    ["/triage", ({ run }, issue) => issue.comment("lead", "/triage") && run(issue)],
  ])("get their comment from %s, unless somebody deletes it", async (_, release) => {
    const scene = await startBacklog();
    scene.github.showsDeletions = true;
    const issue = scene.repo.openIssue({ body: NVCC });
    await scene.backfill();
    scene.github.advanceClock(60);
    await release(scene, issue);
    expect(commentsBy(issue)).toHaveLength(1);
    expect(issue.labels).toEqual(BLAMED);
    issue.deleteComment(commentsBy(issue)[0], "lead");
    issue.comment("reporter", "Any news?");
    await scene.run(issue);
    await scene.backfill({ comments: true });
    expect(commentsBy(issue)).toEqual([]);
  });
});

describe("stopping and running again", () => {
  it.each([false, true])("goes on after a failure at any write (comments: %s)", async (comments) => {
    for (let failing = 1; failing <= (comments ? 4 : 3); failing++) {
      const { github, repo, backfill } = await startBacklog();
      const issue = repo.openIssue({ body: NVCC });
      github.fail({ when: () => github.writes().length === failing, status: 401, after: true });
      await expect(backfill({ comments })).rejects.toThrow("401");
      await backfill({ comments });
      expect(issue.labels).toEqual(BLAMED);
      expect(issue.comments).toHaveLength(comments ? 1 : 0);
    }
  });

  it("stops between issues at a signal", async () => {
    const { repo, backfill } = await startBacklog();
    const issues = [1, 2, 3].map(() => repo.openIssue({ body: NVCC }));
    const stop = new AbortController();
    const first = await backfill({ comments: true, signal: stop.signal, onProgress: () => stop.abort() });
    expect(first.remaining).toBe(2);
    await backfill({ comments: true });
    expect(issues.map(({ comments }) => comments.length)).toEqual([1, 1, 1]);
  });
});

describe("the hourly budget", () => {
  /** Leaves room for two more writes. */
  async function startNearlySpent() {
    const scene = await startBacklog();
    const { repo } = scene;
    repo.addLabel("triage: project");
    const earlier = repo.openIssue({ state: "closed" });
    for (let index = 0; index < WRITES_PER_HOUR - 3; index++) earlier.addLabel(`earlier-${index}`, ACTIONS_BOT);
    earlier.comment(ACTIONS_BOT, "Earlier");
    earlier.addLabel("somebody's", "lead");
    for (const key of ["alpha", "beta", "gamma"]) repo.openIssue({ body: OWN_BUG.replace("primary", key) });
    return scene;
  }

  it("counts the writes of earlier runs, and stops if told to", async () => {
    const { github, backfill } = await startNearlySpent();
    expect((await backfill({ whenSpent: "stop" })).remaining).toBe(1);
    expect((await backfill({ whenSpent: "stop" })).remaining).toBe(1);
    expect(github.writes()).toHaveLength(2);
  });

  it("otherwise waits, and says so", async () => {
    const { github, backfill } = await startNearlySpent();
    const waits = [];
    const writesBeforeSleep = [];
    const clock = { now: Date.now, sleep: async () => void writesBeforeSleep.push(github.writes().length) };
    expect((await backfill({ clock, onWait: (wait) => waits.push(wait) })).remaining).toBe(0);
    expect(waits).toEqual([{ reason: "write-budget", milliseconds: expect.closeTo(HOUR, -6) }]);
    expect(writesBeforeSleep).toEqual([2]);
  });

  it("never lets an hour hold more", () => {
    const times = [];
    for (let issue = 0, now = 0; issue < 1000; issue++) {
      const count = 1 + (issue % 4);
      now += waitForBudget(times, count, now);
      times.push(...Array.from({ length: count }, (_, write) => now + write * 1000));
      now += count * 1000;
    }
    const spans = times.slice(WRITES_PER_HOUR).map((time, index) => time - times[index]);
    expect(Math.min(...spans)).toBeGreaterThanOrEqual(HOUR);
    expect(Math.max(...spans)).toBeLessThan(HOUR * 1.01);
  });
});
