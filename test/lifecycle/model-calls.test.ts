// When a model is asked about an issue. Unchanged evidence never changes a verdict, whatever the model does later.
import { describe, expect, it } from "vitest";
import { createSettings } from "../../src/config/settings.js";
import { applyBackfill, previewBackfill } from "../../src/github/backfill.js";
import { MAX_MODEL_CALLS } from "../../src/lifecycle/model-calls.js";
import { forBatch } from "../../src/model/batch.js";
import { createModel } from "../../src/model/client.js";
import { BLAMED, CONFIG, commentsBy, LEAK, NVCC, OWN_BUG, SCREENSHOT, startScene } from "../github/scene.js";
import { completion, fails, says, startModel } from "../model/stand-in.js";

const DOWN = { ...fails(503), headers: { "x-should-retry": "false" } };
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
    ["blame without closing", NVCC, says(0.75), ["triage: environment"]],
    ["a lead", NVCC, says(0.45), UNCLASSIFIED],
    ["withheld blame", NVCC, says(0.3), UNCLASSIFIED],
    ["withheld blame beside a warning", `${LEAK}\n\n${NVCC}`, says(0.3), UNCLASSIFIED],
    ["a label without a signature", OWN_BUG, says(0.9, "usage"), ["triage: usage"]],
    ["a doubt that it is the project's", OWN_BUG, says(0.6), UNCLASSIFIED],
    ["the project's fault", OWN_BUG, says(0.1), ["triage: project"]],
  ])("of %s outlasts reruns and chatter", async (_, body, answer, labels) => {
    const { open, run, server, expectRest } = await start(answer, { files });
    const issue = await open(body);
    expect(issue.labels).toEqual(labels);
    expect(server.requests).toHaveLength(1);
    await expectRest(issue);
    issue.comment("reporter", "Any news?");
    await run(issue);
    expect(issue.labels.filter((name) => name !== BLAMED[1])).toEqual(labels.slice(0, 1));
    // The model reads a reply to advice, but is not asked about the report again.
    const isAdvised = /(Likely|Possible) cause/.test(commentsBy(issue)[0]?.body ?? "");
    expect(server.requests.map(({ body }) => body.response_format.json_schema.name)).toEqual(
      isAdvised ? ["follow_up"] : [],
    );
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

  it("not at `/triage`, if the comment holds its answer", async () => {
    const { open, expectRest } = await start(says(0.9));
    const issue = await open();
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

describe.each([
  ["an outage", DOWN, true],
  ["a rate limit", fails(429), true],
  ["nonsense", completion({ content: "No idea" }), true],
  ["a wrong key", fails(401), false],
])("after %s", (_, failure, unfinished) => {
  it("the built-in advice comes without a close suggestion, and the next run asks again", async () => {
    const { repo, run, server, expectRest } = await start(failure);
    const issue = repo.openIssue({ body: NVCC });
    expect(await run(issue)).toMatchObject({ unfinished, warnings: [{ id: "no-opinion" }] });
    expect(issue.labels).toEqual([BLAMED[0]]);
    expect(commentsBy(issue)[0].body).not.toContain("can be closed");
    server.answer = says(0.9);
    await run(issue);
    expect(issue.labels).toEqual(BLAMED);
    await expectRest(issue);
  });

  it("no label is written without a comment, as it would pass for the model's", async () => {
    const { open, run, server } = await start(failure);
    const issue = await open(OWN_BUG);
    expect(issue.labels).toEqual([]);
    server.answer = says(0.9, "usage");
    await run(issue);
    expect(issue.labels).toEqual(["triage: usage"]);
  });
});

describe("an outage after an edit", () => {
  it.each([0.3, 0.45])("does not let the built-in judge overrule the opinion of %d", async (setUp) => {
    const { open, run, server } = await start(says(setUp));
    const issue = await open();
    issue.edit({ body: `Hello.\n\n${NVCC}` });
    server.answer = DOWN;
    expect(await run(issue)).toMatchObject({ warnings: [{ id: "opinion-kept" }], unfinished: true });
    expect(issue.labels).toEqual(UNCLASSIFIED);
    server.answer = says(0.9);
    await run(issue);
    expect(issue.labels).toEqual(BLAMED);
  });

  it("carries neither the blame nor the answer over to another failure", async () => {
    const { open, run, server } = await start(says(0.9));
    const issue = await open();
    issue.edit({ body: OWN_BUG });
    server.answer = DOWN;
    await run(issue);
    expect(issue.labels).toEqual([]);
    expect(commentsBy(issue)[0].body).not.toContain("setUp");
  });
});

describe("one issue causes only so many calls", () => {
  const byEdit = (issue, index) => issue.edit({ body: `Attempt ${index}.\n\n${issue.body}` });
  const byTitle = (issue, index) => issue.edit({ title: `Attempt ${index}` });

  it.each([
    ["edits, with a comment", says(0.9), byEdit],
    ["new titles, with a comment", says(0.9), byTitle],
    ["edits, without a comment", says(0.1), byEdit],
    ["new titles, without a comment", says(0.1), byTitle],
    [
      "replies, while the model talks nonsense",
      completion({ content: "No" }),
      (issue) => issue.comment("reporter", "Hi"),
    ],
  ])("by %s, and then stays open", async (_, answer, change) => {
    const { open, run, server } = await start(answer);
    const issue = await open();
    for (let index = 0; index < 2 * MAX_MODEL_CALLS; index++) {
      change(issue, index);
      await run(issue);
    }
    expect(server.requests.length).toBeGreaterThan(1);
    expect(server.requests.length).toBeLessThanOrEqual(MAX_MODEL_CALLS);
    expect(issue.labels).not.toContain(BLAMED[1]);
    expect((await run(issue)).writes).toEqual([]);
  });

  it("and none for an edit that neither a marker nor GraphQL can count", async () => {
    const { github, open, run, server } = await start(says(0.1));
    const issue = await open();
    github.fail({ when: ({ body }) => body.query?.includes("lastEditedAt"), status: 403, times: Infinity });
    byEdit(issue, 1);
    expect((await run(issue, { edited: true })).writes).toEqual([]);
    expect(server.requests).toHaveLength(1);
  });

  it("but a long outage does not use them up", async () => {
    const { open, run, server } = await start(DOWN);
    const issue = await open();
    for (let index = 0; index < MAX_MODEL_CALLS; index++) expect((await run(issue)).writes).toEqual([]);
    server.answer = says(0.9);
    await run(issue);
    expect(issue.labels).toEqual(BLAMED);
  });
});

it("discards an answer if the report changed while the model was asked", async () => {
  const { repo, run, server } = await start();
  const issue = repo.openIssue({ body: NVCC });
  server.answer = () => {
    if (server.requests.length > 1) return says(0.3);
    issue.edit({ body: `It is on the path.\n\n${NVCC}` });
    return says(1);
  };
  await run(issue);
  expect([issue.labels, issue.comments]).toEqual([UNCLASSIFIED, []]);
});

describe("the highest opinion gives way to", () => {
  it.each([
    ["`/triage wrong`", NVCC, (issue) => issue.comment("lead", "/triage wrong"), []],
    ["a removed label", OWN_BUG, (issue) => issue.removeLabel("triage: environment", "lead"), []],
    ["an assignment", NVCC, (issue) => issue.assign("lead"), ["triage: environment"]],
    ["another failure", NVCC, (issue) => issue.comment("reporter", OWN_BUG), ["triage: project"]],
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
  [0.75, ["triage: environment"], "Likely cause"],
])("a backfill asks once for its preview and its writes, with the opinion %d", async (setUp, labels, words) => {
  const { repo, octokit, model, server, run, expectRest } = await start(says(setUp));
  const issue = repo.openIssue({ body: NVCC });
  const options = { settings: createSettings({ repo: "acme/widget" }), model: forBatch(model) };
  const preview = await previewBackfill(octokit, "acme/widget", options);
  server.answer = says(0);
  await applyBackfill(octokit, preview, options);
  await run(issue, { trigger: "manual-run", model: options.model });
  expect(issue.labels).toEqual(labels);
  expect(commentsBy(issue)[0].body).toContain(words);
  expect(server.requests).toHaveLength(1);
  await expectRest(issue);
});
