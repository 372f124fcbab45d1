// What earlier releases wrote or accepted, given to the built bundles of today.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { ROOT } from "../app/processes.js";
import { runAction } from "../fake-github/run-action.js";
import { ACTIONS_BOT, startFakeGitHub } from "../fake-github/server.js";
import { fails, startModel } from "../model/stand-in.js";
import { BURIED_BUG, LEAK, NO_CODEC, NVCC, OWN_BUG, STALE_CACHE, WRAPPER } from "./reports.js";
import { CONFIG, cli, fixturesOf, LATEST, parseLines, scan } from "./surface.js";
import { stage } from "./threads.js";

const threadsOf = (release) => JSON.parse(readFileSync(join(fixturesOf(release), "threads.json"), "utf8"));

/** An issue as a release left it, a day later. */
async function restoreFrom(release, name) {
  const github = await startFakeGitHub();
  onTestFinished(() => github.close());
  const { body, createdAt, labels, comments, events, assignees = [], setting } = threadsOf(release)[name];
  const repo = stage(github, release, setting ?? { ownFiles: ["ownSignature", "question"].includes(name) });
  for (const label of new Set(events.flatMap(({ label }) => label ?? []))) repo.addLabel(label);
  const issue = Object.assign(repo.openIssue({ body: body ?? LEAK, createdAt }), {
    labels,
    comments,
    events,
    assignees,
  });
  for (const { id } of comments) repo.commentOwners.set(id, issue);
  while (github.nextId() < Math.max(...[...comments, ...events].map(({ id }) => id)));
  github.advanceClock((Date.parse(createdAt) - Date.parse(github.now())) / 1000 + 86_400);
  const run = async (delivery = issue.opened(), options = {}) => {
    const { status, log } = await runAction(github, delivery, options);
    expect(status, log).toBe(0);
    github.advanceClock(60);
  };
  return { github, issue, run, said: () => issue.comments.filter(({ author }) => author === ACTIONS_BOT) };
}

describe.each(["1.0.0", LATEST])("an issue that release %s triaged", (release) => {
  const threads = threadsOf(release);
  const restore = (name) => restoreFrom(release, name);

  it.each(["blamed", "ownSignature", "question", "declined", "retracted", "warned"])(
    "%s: keeps its one comment and its labels",
    async (name) => {
      const { issue, run, said } = await restore(name);
      await run();
      expect(said().map(({ id }) => id)).toEqual([threads[name].comments[0].id]);
      expect(issue.labels).toEqual(threads[name].labels);
    },
  );

  it.each(["blamed", "ownSignature", "declined"])("%s: stays as it is once a maintainer has replied", async (name) => {
    const { github, issue, run } = await restore(name);
    issue.comment("lead", "That is right.");
    await run();
    expect(github.writes()).toEqual([]);
  });

  it.each(["blamed", "ownSignature"])("%s: is retracted, with every label that its marker lists", async (name) => {
    const { issue, run, said } = await restore(name);
    await run(issue.comment("lead", "/triage wrong"));
    expect(issue.labels).toEqual([]);
    expect(said()).toMatchObject([{ body: expect.not.stringContaining("Likely cause") }]);
  });

  it.each(["blamed", "warned"])("%s: gets no new comment in place of a deleted one", async (name) => {
    const { issue, run, said } = await restore(name);
    issue.deleteComment(said()[0], "lead");
    await run();
    expect(said()).toEqual([]);
  });

  it("silent: gets its first comment when a reply calls for one", async () => {
    const { issue, run, said } = await restore("silent");
    await run(issue.comment("reporter", LEAK));
    expect(said()).toHaveLength(1);
  });

  it("backfilled: gets the comment that was held back at the reporter's next reply, and not before", async () => {
    const { issue, run, said } = await restore("backfilled");
    await run();
    expect(said()).toEqual([]);
    await run(issue.comment("reporter", "Any news?"));
    expect(said()).toHaveLength(1);
  });
});

describe("a marker of the latest release", () => {
  const threads = threadsOf(LATEST);

  it("with a model's opinion keeps its verdict while that model is down", async () => {
    const { issue, run, said } = await restoreFrom(LATEST, "opinion");
    const model = await startModel(fails(400));
    await run(issue.opened(), { inputs: { "model-url": model.url, model: "large" } });
    expect(issue.labels).toEqual(threads.opinion.labels);
    expect(said()).toMatchObject([{ body: expect.stringContaining('"setUp":0.93') }]);
  });

  it("with a brief and mentions keeps both, and tells nobody a second time", async () => {
    const { github, issue, run, said } = await restoreFrom(LATEST, "briefAndMentions");
    await run(issue.comment("lead", "I will look at it."));
    expect(issue.labels).toEqual(threads.briefAndMentions.labels);
    expect(said()).toHaveLength(1);
    for (const words of ["blob/v1.2.0/rocket/store/pool.py#L41", "@ann @acme/storage"]) {
      expect(said()[0].body).toContain(words);
    }
    expect(github.writes().filter(({ method }) => method === "POST")).toEqual([]);
  });

  it("with an earlier issue's fix keeps the link to it", async () => {
    const { issue, run, said } = await restoreFrom(LATEST, "fixedEarlier");
    await run(issue.comment("lead", "I will look at it."));
    expect(said()).toMatchObject([{ body: expect.stringContaining("#1 was fixed by #50 (released in `v1.3.0`)") }]);
  });
});

describe("the config and signatures of the latest release, which use every key", () => {
  const cwd = join(fixturesOf(LATEST), "repository");
  const diagnose = async (input) =>
    JSON.parse(
      await cli(ROOT, ["diagnose", "--repo", "acme/rocket", "--config", CONFIG, "--format", "json"], { input, cwd }),
    );

  it("pass their examples", async () => {
    await expect(cli(ROOT, ["signatures", "test"], { cwd })).resolves.toContain("all passed");
  });

  it("mean what they meant", async () => {
    const blamed = await diagnose(NO_CODEC);
    expect(blamed.labels).toEqual(["set-up", "may close", "waiting for a log", "codecs"]);
    for (const words of ["libgl1", "start 4 workers", "Which image do you run?", "https://example.com/rocket/codecs"]) {
      expect(blamed.comment).toContain(words);
    }
    expect(await diagnose(BURIED_BUG)).toMatchObject({
      components: ["Store"],
      owners: ["ann", "acme/storage"],
      missing: ["Reproduction", "Topology", "environment"],
      comment: expect.stringContaining("rocket/store/pool.py:41"),
    });
    expect((await diagnose("TimeoutError: link 3 stalled")).comment).toContain("Is that link RDMA or TCP?");
  });
});

describe("the config and signatures of release 1.0.0", () => {
  it("hold signatures of every kind that pass their examples", async () => {
    const listed = JSON.parse(await cli(ROOT, ["signatures", "list", "--format", "json"]));
    const own = listed.filter(({ origin }) => origin === "repository").map(({ kind }) => kind);
    expect(own.sort()).toEqual(["environment", "fixed", "harmless", "upstream", "usage", "wrapper"]);
    expect(listed.filter(({ id }) => id === "hub/gated" || id.startsWith("rocm/"))).toEqual([]);
    await expect(cli(ROOT, ["signatures", "test"])).resolves.toMatch(/./);
  });

  it("mean what they meant", async () => {
    const bodies = [
      STALE_CACHE,
      `${STALE_CACHE}\n\nOS: Microsoft Windows 11 Pro`,
      STALE_CACHE.replace("format 3", "format 1"),
      STALE_CACHE.replace("cache.py", "self_test.py"),
      NVCC,
      OWN_BUG,
      WRAPPER,
      "```\nRuntimeError: CUDA driver version is insufficient for CUDA runtime version\n```",
    ];
    const rows = bodies.map((body) => ({ body }));
    const [blamed, keptOpen, doubted, ruledOut, builtIn, ownBug, wrapper, disabled] = parseLines(
      await scan(ROOT, rows, "--config", CONFIG, "--format", "jsonl"),
    );
    expect(blamed.labels).toEqual(["set-up", "may close", "Store", "cache"]);
    for (const words of ["`gemm_fp8` is left over", "ls -l ~/.cache/rocket", "Delete `~/.cache/rocket`"]) {
      expect(blamed.comment).toContain(words);
    }
    expect(keptOpen).toMatchObject({ verdict: "environment", suggestClose: false });
    expect(doubted.findings[0]).toMatchObject({ signature: "rocket/stale-cache", blamed: false });
    expect(ruledOut.findings[0].signature).toBe(null);
    expect(builtIn.labels).toEqual(["set-up", "may close"]);
    expect(ownBug.findings[0].ownership).toBe("project");
    expect(wrapper.needs).toEqual(["server-log"]);
    expect(disabled.findings[0].signature).not.toBe("cuda/driver-too-old");
  });
});
