// Labels that are renamed or archived, and people who act while a run is under way.
import { describe, expect, it, vi } from "vitest";
import { BLAMED, CONFIG, commentsBy, NVCC, OWN_BUG, startScene } from "../github/scene.js";

const recolour = (repo) => repo.labels.map((label) => Object.assign(label, { color: "123456", description: null }));
const RENAMES = {
  "in GitHub": (repo, name) => repo.renameLabel(name, "renamed"),
  "in GitHub, with a new colour": (repo, name) => [repo.renameLabel(name, "renamed"), recolour(repo)],
  "in config": (repo, name) => Object.assign(repo.files, { [CONFIG]: `labels: { ${name.slice(8)}: renamed }` }),
  "in both": (repo, name) => [RENAMES["in GitHub"](repo, name), RENAMES["in config"](repo, name)],
};

describe.each(Object.entries(RENAMES))("a label renamed %s", (_, rename) => {
  async function renamed(body, name) {
    const scene = await startScene();
    const issue = await scene.triaged(body);
    issue.addLabel("gpu", "lead");
    rename(scene.repo, name);
    return { ...scene, issue };
  }

  it.each([
    [NVCC, "triage: environment"],
    [OWN_BUG, "triage: project"],
  ])("is withdrawn (%#)", async (body, name) => {
    const { run, issue } = await renamed(body, name);
    issue.comment("lead", "/triage wrong");
    await run(issue);
    expect(issue.labels).toEqual(["gpu"]);
  });

  it("is on the issue once, also after a maintainer's reply", async () => {
    const { run, issue } = await renamed(NVCC, "triage: environment");
    issue.comment("lead", "Looking.");
    await run(issue);
    expect(issue.labels.toSorted()).toEqual(["gpu", "renamed", "triage: suggest-close"]);
    expect((await run(issue)).writes).toEqual([]);
  });

  it("still retracts when it is removed", async () => {
    const { run, issue } = await renamed(NVCC, "triage: environment");
    issue.removeLabel(issue.labels[0], "lead");
    await run(issue);
    expect(issue.labels).toEqual(["gpu"]);
    expect(commentsBy(issue)[0].body).not.toContain("nvcc: not found");
  });
});

it("withdraws a label that it made under one name from config, when config gives another", async () => {
  const { repo, run, triaged } = await startScene({ files: { [CONFIG]: "labels: { project: ours }" } });
  const issue = await triaged(OWN_BUG);
  repo.files[CONFIG] = "labels: { project: defect }";
  await run(issue);
  expect(issue.labels).toEqual(["defect"]);
});

it("does not take a person's renamed label for its own", async () => {
  const { repo, run, triaged } = await startScene();
  const issue = await triaged();
  issue.addLabel("gpu", "lead");
  repo.renameLabel("gpu", "hardware");
  repo.renameLabel("triage: environment", "set-up");
  issue.comment("lead", "/triage wrong");
  await run(issue);
  expect(issue.labels).toEqual(["hardware"]);
});

it.each(BLAMED)("adds the other labels when %j is archived, and names it", async (name) => {
  const { repo, run } = await startScene();
  repo.archiveLabel(name);
  const issue = repo.openIssue({ body: NVCC });
  const { result, warnings } = await run(issue);
  expect([issue.labels, result.labels]).toEqual(Array(2).fill(BLAMED.filter((other) => other !== name)));
  expect(warnings).toEqual([{ id: "label-archived", data: { name } }]);
  expect((await run(issue)).writes).toEqual([]);
  issue.deleteComment(issue.comments[0], "lead");
  expect((await run(issue)).writes).toEqual([]);
});

describe("`/triage wrong` during a run", () => {
  const everAdded = (issue) => issue.events.filter(({ event }) => event === "labeled").map(({ label }) => label);

  it.each([/^GET \/search/, /^POST .*comments$/, /^POST .*widget\/labels$/])(
    "at %s stops the labels",
    async (request) => {
      const { github, repo, run } = await startScene();
      const issue = repo.openIssue({ body: NVCC });
      github.before(request, () => issue.comment("lead", "/triage wrong"));
      await run(issue);
      expect(everAdded(issue)).toEqual([]);
      expect(commentsBy(issue).filter(({ body }) => body.includes("nvcc: not found"))).toEqual([]);
      expect(github.requests.filter(({ path }) => path.startsWith("/search"))).toHaveLength(1);
    },
  );

  it("takes back labels whose request was long under way", async ({ onTestFinished }) => {
    const { github, repo, run } = await startScene();
    const issue = repo.openIssue({ body: NVCC });
    const now = performance.now.bind(performance);
    github.before(/^POST .*1\/labels$/, () => {
      issue.comment("lead", "/triage wrong");
      const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + 6000);
      onTestFinished(() => clock.mockRestore());
    });
    await run(issue);
    expect([everAdded(issue), issue.labels]).toEqual([BLAMED, []]);
  });
});

it("triages an issue under its repository's old name", async () => {
  const { github, repo, run } = await startScene();
  const issue = repo.openIssue({ body: NVCC });
  github.renameRepo(repo, "acme/gadget");
  await run({ number: 1, repo: { fullName: "acme/widget" } });
  expect(issue).toMatchObject({ labels: BLAMED, comments: [{}] });
});
