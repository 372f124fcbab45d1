// When the one comment is posted, and how it is known again.
import { describe, expect, it } from "vitest";
import { LABEL_ROLES } from "../../src/config/labels.js";
import { STAMPS } from "../../src/lifecycle/stamps.js";
import { ACTIONS_BOT, APP_BOT } from "../fake-github/server.js";
import { BLAMED, CONFIG, commentsBy, LEAK, NVCC, OWN_BUG, SCREENSHOT, startScene } from "../github/scene.js";

const WARNING = "[!WARNING]";
const NEW_BUG = OWN_BUG.replace("KeyError: 'primary_segment'", "ValueError: the ring is torn");
const stamps = (issue) => issue.events.filter(({ event, label }) => event === "labeled" && STAMPS.includes(label));
/** OWN_BUG then gets a comment, with a link, under a label that often comes without one. */
const withEarlierReport = ({ repo }) =>
  repo.openIssue({ body: OWN_BUG, author: "first", createdAt: "2024-01-01T00:00:00Z" });

describe.each([false, true])("a deleted comment (shown in the timeline: %s)", (showsDeletions) => {
  async function deleted(body) {
    const scene = await startScene();
    Object.assign(scene.github, { showsDeletions });
    withEarlierReport(scene);
    const issue = await scene.triaged(body);
    issue.deleteComment(issue.comments[0], "lead");
    scene.github.advanceClock(60);
    return { ...scene, issue };
  }

  it.each([
    ["blame", NVCC],
    ["a question", SCREENSHOT],
    ["a link", OWN_BUG],
    ["a warning and no label", LEAK],
    ["a warning under the verdict project", `${OWN_BUG}\n${LEAK}`],
  ])("with %s comes back only for `/triage`, and once", async (_, body) => {
    const { run, issue } = await deleted(body);
    issue.comment("reporter", "Any news?");
    expect((await run(issue)).writes).toEqual([]);
    issue.comment("lead", "/triage");
    await run(issue);
    expect((await run(issue)).writes).toEqual([]);
    issue.deleteComment(commentsBy(issue)[0], "lead");
    expect((await run(issue)).writes).toEqual([]);
  });

  it.each([
    ["a reply", (issue) => issue.comment("reporter", LEAK)],
    ["an edit", (issue) => issue.edit({ body: `${NVCC}\n${LEAK}` })],
  ])("gives way to a warning alone for a secret in %s", async (_, paste) => {
    const { run, issue } = await deleted(NVCC);
    paste(issue);
    await run(issue);
    expect((await run(issue)).writes).toEqual([]);
    expect(commentsBy(issue)).toMatchObject([{ body: expect.stringContaining(WARNING) }]);
    expect(commentsBy(issue)[0].body).not.toContain("nvcc: not found");
    expect(issue.labels).toEqual(BLAMED);
    issue.deleteComment(commentsBy(issue)[0], "lead");
    expect((await run(issue)).writes).toEqual([]);
  });

  it("does not keep wrong labels on", async () => {
    const { run, issue } = await deleted(NVCC);
    issue.comment("reporter", OWN_BUG);
    await run(issue);
    expect(issue.labels).toEqual(["triage: project"]);
    expect(commentsBy(issue)).toEqual([]);
  });
});

describe("a comment that was never posted is not taken for deleted", () => {
  it.each([
    ["a secret in a reply", (issue) => issue.comment("reporter", LEAK)],
    ["a secret in an edit", (issue) => issue.edit({ body: `${NEW_BUG}\n${LEAK}` })],
    ["an edit that brings blame", (issue) => issue.edit({ body: NVCC })],
    ["an edit that brings a link", (issue) => issue.edit({ body: OWN_BUG })],
  ])("after a silent label and %s", async (_, act) => {
    const scene = await startScene();
    const { run, triaged } = scene;
    withEarlierReport(scene);
    const issue = await triaged(NEW_BUG);
    expect(issue.comments).toEqual([]);
    act(issue);
    await run(issue);
    expect((await run(issue)).writes).toEqual([]);
    issue.deleteComment(commentsBy(issue)[0], "lead");
    expect((await run(issue)).writes).toEqual([]);
  });

  it("after an edit that only the event tells of", async () => {
    const scene = await startScene();
    withEarlierReport(scene);
    const issue = await scene.triaged(NEW_BUG);
    issue.edit({ body: OWN_BUG });
    scene.github.fail({ when: ({ body }) => body.query?.includes("lastEditedAt"), status: 403, times: Infinity });
    await scene.run(issue, { edited: true });
    expect(commentsBy(issue)).toHaveLength(1);
  });

  it("after comments are turned on again", async () => {
    const { repo, run, triaged } = await startScene({ files: { [CONFIG]: "comment: false" } });
    const issue = await triaged();
    expect(issue).toMatchObject({ labels: BLAMED, comments: [] });
    repo.files[CONFIG] = "comment: true";
    await run(issue);
    issue.deleteComment(commentsBy(issue)[0], "lead");
    expect((await run(issue)).writes).toEqual([]);
  });
});

describe("bookkeeping labels", () => {
  it.each([NVCC, SCREENSHOT, OWN_BUG, `${NVCC}\n${LEAK}`])("are not used where a label will do (%#)", async (body) => {
    const scene = await startScene();
    withEarlierReport(scene);
    const issue = await scene.triaged(body);
    issue.comment("reporter", "Any news?");
    await scene.run(issue);
    expect([commentsBy(issue).length, stamps(issue)]).toEqual([1, []]);
  });

  it("are not used where config drops every label, and the timeline alone shows a deletion", async () => {
    const files = { [CONFIG]: `labels: { ${LABEL_ROLES.map((role) => `${role}: false`).join(", ")} }` };
    const { github, run, triaged } = await startScene({ files });
    github.showsDeletions = true;
    const issue = await triaged();
    issue.deleteComment(issue.comments[0], "lead");
    await run(issue);
    expect(github.writes()).toEqual(["POST /repos/acme/widget/issues/1/comments"]);
  });
});

describe("a new secret is warned of", () => {
  it.each([
    ["blame", NVCC, "Looking.", BLAMED],
    ["blame that is retracted", NVCC, "/triage wrong", []],
    ["a silent label", OWN_BUG, "Looking.", ["triage: project"]],
    ["a silent label that is retracted", OWN_BUG, "/triage wrong", []],
    ["nothing", "How do I start it?", "See the manual.", []],
  ])("after %s and a maintainer's comment", async (_, body, reply, labels) => {
    const { run, triaged } = await startScene();
    const issue = await triaged(body);
    issue.comment("lead", reply);
    await run(issue);
    const before = commentsBy(issue)[0]?.body.split("\n").slice(1).join("\n") ?? "";
    issue.comment("reporter", LEAK);
    await run(issue);
    expect(commentsBy(issue).map(({ body }) => [body.split(WARNING).length, body.endsWith(before)])).toEqual([
      [2, true],
    ]);
    expect(issue.labels).toEqual(labels);
    expect((await run(issue)).writes).toEqual([]);
  });

  it("without the advice that a maintainer's reply rules out, until `/triage`", async () => {
    const { repo, run } = await startScene();
    const issue = repo.openIssue({ body: `${NVCC}\n${LEAK}` });
    issue.comment("lead", "Looking.");
    await run(issue);
    expect(commentsBy(issue)[0].body).not.toContain("nvcc: not found");
    expect(issue.labels).toEqual([]);
    issue.comment("lead", "/triage");
    await run(issue);
    expect(commentsBy(issue)).toMatchObject([{ body: expect.stringMatching(/WARNING.*nvcc: not found/s) }]);
    expect(issue.labels).toEqual(BLAMED);
  });
});

describe("needs-info", () => {
  it.each(["comment: false", "comment: [environment]"])(
    "is not added under `%s`, as nothing is asked",
    async (config) => {
      const { triaged } = await startScene({ files: { [CONFIG]: config } });
      expect((await triaged(`${SCREENSHOT}\n${LEAK}`)).labels).not.toContain("triage: needs-info");
    },
  );

  it("is not added beside a warning that stands alone", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged();
    issue.deleteComment(issue.comments[0], "lead");
    issue.edit({ body: `${SCREENSHOT}\n${LEAK}` });
    for (const _ of [1, 2]) await run(issue);
    expect(commentsBy(issue)).toHaveLength(1);
    expect(issue.labels).not.toContain("triage: needs-info");
  });
});

describe("a comment that a maintainer has edited", () => {
  it.each([
    ["a note above the marker", (body) => `See our FAQ first.\r\n\r\n${body}`, "See our FAQ first."],
    ["a note on the marker's line", (body) => `Update: ${body}`, "Update: "],
    ["an empty line above the marker", (body) => `\n${body}`, ""],
    ["the marker taken out", (body) => body.slice(body.indexOf("\n") + 1), ""],
  ])("with %s stays as it is, and can be retracted", async (_, edit, note) => {
    const { run, triaged } = await startScene();
    const issue = await triaged();
    issue.editComment(issue.comments[0], edit(issue.comments[0].body), "lead");
    expect((await run(issue)).writes).toEqual([]);
    issue.comment("lead", "/triage wrong");
    await run(issue);
    expect(issue.labels).toEqual([]);
    expect(issue.comments).toHaveLength(2);
    expect(issue.comments[0].body).toContain(note);
    expect(issue.comments[0].body).not.toContain("nvcc: not found");
  });
});

describe("an App's token whose login GraphQL does not give", () => {
  const limit = (type) => ({ status: 200, json: { errors: [{ type, message: "API rate limit already exceeded" }] } });

  it.each(["RATE_LIMITED", "RATE_LIMIT"])("waits out a %s that comes with status 200", async (type) => {
    const { github, waits, run, triaged } = await startScene({ login: APP_BOT });
    const issue = await triaged();
    github.fail({ when: /graphql/, ...limit(type) });
    expect((await run(issue)).writes).toEqual([]);
    expect(waits).toEqual([60_000]);
  });

  it.each([
    limit("RATE_LIMITED"),
    { status: 200, json: { data: null, errors: [{ message: "Something went wrong while executing your query." }] } },
    { status: 403 },
  ])(`is not taken for ${ACTIONS_BOT} (%#)`, async (fault) => {
    const { github, run, triaged } = await startScene({ login: APP_BOT });
    const issue = await triaged();
    github.fail({ when: /graphql/, ...fault, times: Infinity });
    await expect(run(issue)).rejects.toThrow(/graphql/i);
    expect(issue.comments).toHaveLength(1);
  });
});
