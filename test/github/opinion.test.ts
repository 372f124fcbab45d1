// Unchanged evidence never changes a verdict, whatever the model does later.
import { describe, expect, it } from "vitest";
import { createSettings } from "../../src/config/settings.js";
import { applyBackfill, previewBackfill } from "../../src/github/backfill.js";
import { forBatch } from "../../src/model/batch.js";
import { createModel } from "../../src/model/client.js";
import { completion, fails, says, startModel } from "../model/stand-in.js";
import { BLAMED, CONFIG, commentsBy, LEAK, NVCC, OWN_BUG, SCREENSHOT, startScene } from "./scene.js";

const DOWN = fails(503);
const LATER = [DOWN, fails(401), completion({ content: "No idea" }), says(0), says(0.45), says(0.55), says(1, "usage")];
const WRAPPER = "```\nRuntimeError: Engine core initialization failed. See root cause above.\n```";
const UNCLASSIFIED = ["triage: unclassified"];

async function start(answer, options = {}) {
  const scene = await startScene(options);
  const server = await startModel(answer);
  const model = createModel({ url: server.url, model: "small" });
  const run = (issue, more = {}) => scene.run(issue, { model, ...more });
  const open = async (body = NVCC) => {
    const issue = scene.repo.openIssue({ body });
    await run(issue);
    return issue;
  };
  /** Whatever the model would say now, it is not asked and nothing is written. */
  const expectRest = async (issue) => {
    scene.github.requests.length = 0;
    server.requests.length = 0;
    for (const later of LATER) {
      server.answer = later;
      expect((await run(issue)).warnings).toEqual([]);
    }
    expect({ writes: scene.github.writes(), asked: server.requests.length }).toEqual({ writes: [], asked: 0 });
  };
  return { ...scene, server, model, run, open, expectRest };
}

describe.each([
  ["as it comes", {}],
  ["with comments off", { [CONFIG]: "comment: false" }],
])("a verdict, %s,", (_, files) => {
  it.each([
    ["blame", NVCC, says(0.9), BLAMED],
    ["blame without closing", NVCC, says(0.55), ["triage: environment"]],
    ["a lead", NVCC, says(0.45), UNCLASSIFIED],
    ["withheld blame", NVCC, says(0.1), UNCLASSIFIED],
    ["withheld blame beside a warning", `${LEAK}\n\n${NVCC}`, says(0.1), UNCLASSIFIED],
    ["a label without a signature", OWN_BUG, says(0.9, "usage"), ["triage: usage"]],
    ["a doubt that it is the project's", OWN_BUG, says(0.7), UNCLASSIFIED],
    ["the project's fault", OWN_BUG, says(0.1), ["triage: project"]],
    ["built-in blame, in an outage", NVCC, DOWN, BLAMED],
    ["a built-in label, in an outage", OWN_BUG, DOWN, ["triage: project"]],
  ])("of %s outlasts reruns and chatter", async (_, body, answer, labels) => {
    const { open, server, expectRest } = await start(answer, { files });
    const issue = await open(body);
    expect(issue.labels).toEqual(labels);
    expect(server.requests).toHaveLength(1);
    await expectRest(issue);
    issue.comment("reporter", "Any news?");
    await expectRest(issue);
    issue.comment("lead", "I will look into it.");
    await expectRest(issue);
  });
});

it("outlasts the deletion of the comment that held the opinion", async () => {
  const { open, expectRest } = await start(says(0.55));
  const issue = await open();
  issue.deleteComment(issue.comments[0], "lead");
  await expectRest(issue);
});

it("leaves a verdict from before there was a model, and asks nothing where nothing failed", async () => {
  const { triaged, expectRest } = await start(says(0));
  await expectRest(await triaged(NVCC));
  await expectRest(await triaged(SCREENSHOT));
});

it("does not pass an opinion that the labels imply for the model's figure", async () => {
  const { open, run } = await start(says(0.1));
  const reasons = (await run(await open())).result.reasons.join();
  expect(reasons).toContain("taken from the labels");
  expect(reasons).not.toContain("in 100");
});

describe("the model is asked again", () => {
  it.each([
    ["an edit", NVCC, says(0.1), (issue) => issue.edit({ body: `I have no CUDA toolkit.\n\n${NVCC}` })],
    ["a new title", NVCC, says(0.1), (issue) => issue.edit({ title: "No toolkit" })],
    ["an edit that only the marker shows", NVCC, says(0.45), (issue) => Object.assign(issue, { title: "No toolkit" })],
    ["the log that was missing", WRAPPER, says(0.1), (issue) => issue.comment("reporter", NVCC)],
    ["`/triage`, where the labels are all", NVCC, says(0.1), (issue) => issue.comment("lead", "/triage")],
  ])("once, after %s", async (_, body, answer, change) => {
    const { open, run, server, expectRest } = await start(answer);
    const issue = await open(body);
    change(issue);
    server.answer = says(0.9);
    await run(issue);
    expect(issue.labels).toEqual(BLAMED);
    expect(server.requests).toHaveLength(2);
    await expectRest(issue);
  });

  it("after `/triage` if it was down, but not if the comment holds its opinion", async () => {
    const { open, run, server, expectRest } = await start(DOWN);
    const issue = await open();
    server.answer = says(0.55);
    issue.comment("lead", "/triage");
    await run(issue);
    expect(issue.labels).toEqual(["triage: environment"]);
    issue.comment("lead", "/triage");
    await expectRest(issue);
  });

  it("no longer, once the issue has moved on from an edit that changed no label", async () => {
    const { open, run, server, github, expectRest } = await start(says(0.1));
    const issue = await open();
    issue.edit({ body: `Hello.\n\n${NVCC}` });
    await run(issue);
    expect(server.requests).toHaveLength(2);
    github.advanceClock(600);
    issue.comment("reporter", "Any news?");
    await expectRest(issue);
  });
});

describe("an outage after an edit", () => {
  it.each([0.1, 0.45])("leaves the opinion of %d on the same fault", async (setUp) => {
    const { open, run, server } = await start(says(setUp));
    const issue = await open();
    issue.edit({ body: `Hello.\n\n${NVCC}` });
    server.answer = DOWN;
    expect(await run(issue)).toMatchObject({ warnings: [{ id: "opinion-kept" }], unfinished: false });
    expect(issue.labels).toEqual(UNCLASSIFIED);
  });

  it("does not carry blame over to another failure", async () => {
    const { open, run, server, expectRest } = await start(says(0.9));
    const issue = await open();
    issue.edit({ body: OWN_BUG });
    server.answer = DOWN;
    expect((await run(issue)).warnings).toMatchObject([{ id: "no-opinion" }]);
    expect(issue.labels).toEqual(["triage: project"]);
    await expectRest(issue);
  });
});

describe("the highest opinion gives way to", () => {
  it.each([
    ["`/triage wrong`", NVCC, (issue) => issue.comment("lead", "/triage wrong"), []],
    ["a removed label", OWN_BUG, (issue) => issue.removeLabel("triage: environment", "lead"), []],
    ["an assignment", NVCC, (issue) => issue.assign("lead"), ["triage: environment"]],
    ["another failure", NVCC, (issue) => issue.comment("reporter", OWN_BUG), ["triage: project"]],
    [
      "a reply that names a release that worked",
      OWN_BUG,
      (issue) => issue.comment("reporter", "This worked in v1.2.0 and broke in v1.3.0."),
      UNCLASSIFIED,
    ],
  ])("%s", async (_, body, act, labels) => {
    const { open, run, expectRest } = await start(says(1));
    const issue = await open(body);
    act(issue);
    await run(issue);
    expect(issue.labels).toEqual(labels);
    await expectRest(issue);
  });

  it("a burst, whose other issues are not sent", async () => {
    const { open, repo, server, expectRest } = await start(says(1));
    for (const author of ["first", "second"]) repo.openIssue({ body: NVCC, author });
    const issue = await open();
    expect(issue.labels).toEqual([...UNCLASSIFIED, "triage: possible-regression"]);
    expect(server.requests).toHaveLength(1);
    await expectRest(issue);
  });
});

it.each([
  [0.45, UNCLASSIFIED, "Possible cause"],
  [0.55, ["triage: environment"], "Likely cause"],
])("a backfill asks once, and the comment that it held back fits the opinion of %d", async (setUp, labels, words) => {
  const { repo, octokit, model, server, run, expectRest } = await start(says(setUp));
  const issue = repo.openIssue({ body: NVCC });
  const options = { settings: createSettings({ repo: "acme/widget" }), model: forBatch(model) };
  const preview = await previewBackfill(octokit, "acme/widget", options);
  server.answer = says(0);
  await applyBackfill(octokit, preview, options);
  await run(issue, { comments: "release" });
  expect(issue.labels).toEqual(labels);
  expect(commentsBy(issue)[0].body).toContain(words);
  expect(server.requests).toHaveLength(1);
  await expectRest(issue);
});
