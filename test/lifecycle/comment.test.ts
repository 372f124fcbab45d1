// When the one comment is posted, and how it is known again.
import { describe, expect, it } from "vitest";
import { readMarker } from "../../src/comment/marker.js";
import { LABEL_ROLES } from "../../src/config/labels.js";
import { ACTIONS_BOT, APP_BOT } from "../fake-github/server.js";
import { BLAMED, CONFIG, commentsBy, LEAK, NVCC, OWN_BUG, SCREENSHOT, startScene } from "../github/scene.js";

const WARNING = "[!WARNING]";
const NEW_BUG = OWN_BUG.replace("KeyError: 'primary_segment'", "ValueError: the ring is torn");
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
    ["a warning under the verdict project", `${OWN_BUG}\n${LEAK}`],
  ])("with %s comes back only for `/triage`, and once", async (_, body) => {
    const { run, issue } = await deleted(body);
    issue.comment("reporter", "Any news?");
    await run(issue);
    expect(commentsBy(issue)).toEqual([]);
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
    expect(issue.labels).toContain(BLAMED[0]);
  });

  it.each([
    ["a new failure without advice", (issue) => issue.comment("reporter", NEW_BUG), ["triage: project"]],
    ["a fix that failed", (issue) => issue.comment("reporter", "I tried that and it did not help."), []],
    ["a mended typo", (issue) => issue.edit({ body: `Hello.\n\n${NVCC}` }), BLAMED],
  ])("stays away after %s, while the labels follow", async (_, act, labels) => {
    const { run, issue } = await deleted(NVCC);
    act(issue);
    await run(issue);
    expect(issue.labels).toEqual(expect.arrayContaining(labels));
    expect(issue.labels.includes(BLAMED[0])).toBe(labels === BLAMED);
    expect(commentsBy(issue)).toEqual([]);
  });

  it("is followed by one about a new failure, which does not repeat the deleted advice", async () => {
    const { run, issue } = await deleted(NVCC);
    issue.comment("reporter", OWN_BUG);
    await run(issue);
    expect(commentsBy(issue)).toMatchObject([{ body: expect.stringContaining("reported in #1") }]);
    expect(commentsBy(issue)[0].body).not.toContain("nvcc");
    expect((await run(issue)).writes).toEqual([]);
  });
});

describe("an issue that was labelled without a comment", () => {
  it.each([
    ["a secret in a reply", (issue) => issue.comment("reporter", LEAK)],
    ["a secret in an edit", (issue) => issue.edit({ body: `${NEW_BUG}\n${LEAK}` })],
    ["an edit that changes the verdict", (issue) => issue.edit({ body: NVCC })],
    ["another failure in a reply", (issue) => issue.comment("reporter", NVCC)],
  ])("gets one for %s, and no second once that is deleted", async (_, act) => {
    const { github, run, triaged } = await startScene();
    github.showsDeletions = true;
    const issue = await triaged(NEW_BUG);
    expect(issue.comments).toEqual([]);
    act(issue);
    await run(issue);
    expect(commentsBy(issue)).toHaveLength(1);
    expect((await run(issue)).writes).toEqual([]);
    issue.deleteComment(commentsBy(issue)[0], "lead");
    await run(issue);
    expect(commentsBy(issue)).toEqual([]);
  });

  it.each([
    [true, BLAMED, 1],
    [false, [BLAMED[0]], 0],
  ])("without GraphQL, knows of an edit only if it started the run (%s)", async (edited, labels, comments) => {
    const { github, run, triaged } = await startScene();
    const issue = await triaged(NEW_BUG);
    issue.edit({ body: NVCC });
    github.fail({ when: ({ body }) => body.query?.includes("lastEditedAt"), status: 403, times: Infinity });
    await run(issue, { edited });
    expect([issue.labels, commentsBy(issue).length]).toEqual([labels, comments]);
  });

  it("gets none when comments are turned on, until a manual run", async () => {
    const { repo, run, triaged } = await startScene({ files: { [CONFIG]: "comment: false" } });
    const issue = await triaged();
    expect(issue).toMatchObject({ labels: BLAMED, comments: [] });
    repo.files[CONFIG] = "comment: true";
    expect((await run(issue)).writes).toEqual([]);
    await run(issue, { trigger: "manual-run" });
    expect(commentsBy(issue)).toHaveLength(1);
  });
});

describe("a comment that no label goes with", () => {
  const NO_LABELS = `labels: { ${LABEL_ROLES.map((role) => `${role}: false`).join(", ")} }`;

  it.each([
    ["a warning", LEAK, ""],
    ["advice, where config drops every label", NVCC, NO_LABELS],
  ])("is the only write for %s, and stays deleted", async (_, body, config) => {
    const { github, run, triaged } = await startScene({ files: { [CONFIG]: config } });
    github.showsDeletions = true;
    const issue = await triaged(body);
    issue.deleteComment(issue.comments[0], "lead");
    issue.comment("reporter", "Any news?");
    await run(issue);
    expect(github.writes()).toEqual(["POST /repos/acme/widget/issues/1/comments"]);
  });
});

it.each([
  ["before the first run", null],
  ["after a silent label", NEW_BUG],
  ["after a report without a failure", "How do I start it?"],
])("does not take another workflow's comment that is deleted %s for its own", async (_, earlier) => {
  const { github, repo, run } = await startScene();
  github.showsDeletions = true;
  const issue = repo.openIssue({ body: earlier ?? NVCC });
  const { comment } = issue.comment(ACTIONS_BOT, "Welcome, and thanks for your first issue!");
  if (earlier) await run(issue);
  if (earlier) issue.edit({ body: NVCC });
  github.advanceClock(60);
  issue.deleteComment(comment, "lead");
  await run(issue);
  expect(issue.labels).toEqual(BLAMED);
  expect(commentsBy(issue)).toMatchObject([{ body: expect.stringContaining("Likely cause") }]);
});

describe("a new secret is warned of", () => {
  it.each([
    ["blame", NVCC, "Looking.", [BLAMED[0]]],
    ["blame that is retracted", NVCC, "/triage wrong", []],
    ["a silent label", OWN_BUG, "Looking.", ["triage: project"]],
    ["a silent label that is retracted", OWN_BUG, "/triage wrong", []],
    ["nothing", "How do I start it?", "See the manual.", []],
  ])("after %s and a maintainer's comment", async (_, body, reply, labels) => {
    const { run, triaged } = await startScene();
    const issue = await triaged(body);
    issue.comment("lead", reply);
    await run(issue);
    const before = commentsBy(issue)[0]?.body.split("\n")[1] ?? "";
    issue.comment("reporter", LEAK);
    await run(issue);
    expect(commentsBy(issue).map(({ body }) => [body.split(WARNING).length, body.includes(before)])).toEqual([
      [2, true],
    ]);
    expect(issue.labels.filter((name) => name !== BLAMED[1])).toEqual(labels);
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
    const { repo, run } = await startScene();
    const issue = repo.openIssue({ body: `${SCREENSHOT}\n${LEAK}` });
    issue.comment("lead", "Looking.");
    for (const _ of [1, 2]) await run(issue);
    expect(commentsBy(issue)).toHaveLength(1);
    expect(issue.labels).not.toContain("triage: needs-info");
  });
});

describe.each([ACTIONS_BOT, "lead"])("a comment by %s that a maintainer has edited", (login) => {
  const withoutMarker = (body) => body.slice(body.indexOf("\n") + 1);
  const NOTE = "See our FAQ first.";

  async function edited(edit) {
    const scene = await startScene({ login });
    const issue = await scene.triaged();
    issue.editComment(issue.comments[0], edit(issue.comments[0].body), "helper");
    expect((await scene.run(issue)).writes).toEqual([]);
    return { ...scene, issue };
  }

  describe.each([
    ["a note above the marker", (body) => `${NOTE}\r\n\r\n${body}`, NOTE],
    ["a note on the marker's line", (body) => `Update: ${body}`, "Update: "],
    ["an empty line above the marker", (body) => `\n${body}`, ""],
    ["a note at the bottom", (body) => `${body}\n\n${NOTE}`.replaceAll("\n", "\r\n"), NOTE],
    ["the marker taken out", withoutMarker, ""],
    ["a note in place of the marker", (body) => `${NOTE}\n\n${withoutMarker(body)}`, NOTE],
    ["a note at the bottom and no marker", (body) => `${withoutMarker(body)}\n\n${NOTE}`, NOTE],
    ["neither marker nor footer", (body) => withoutMarker(body).replace(/<sub>Written.*/, ""), ""],
  ])("with %s", (_, edit, note) => {
    it.each([
      ["is retracted", (issue) => issue.comment("helper", "/triage wrong")],
      ["is withdrawn", (issue) => issue.comment("reporter", "I tried that and it did not help.")],
    ])("%s, and keeps any note", async (_, act) => {
      const { run, issue } = await edited(edit);
      act(issue);
      await run(issue);
      expect(issue.labels.filter((name) => BLAMED.includes(name))).toEqual([]);
      expect(issue.comments).toHaveLength(2);
      expect(issue.comments[0].body).toContain(note);
      expect(issue.comments[0].body).not.toMatch(/Likely cause|can be closed/);
      expect((await run(issue)).writes).toEqual([]);
    });

    it("stops suggesting to close when that label is removed", async () => {
      const { run, issue } = await edited(edit);
      issue.removeLabel(BLAMED[1], "helper");
      await run(issue);
      expect(issue.comments[0].body).not.toContain("can be closed");
    });

    it("loses a quote that the reporter removes", async () => {
      const { run, issue } = await edited(edit);
      issue.edit({ body: NVCC.replace("sh: 1: nvcc", "bash: nvcc").replace("not found", "command not found") });
      await run(issue);
      expect(issue.comments).toHaveLength(1);
      expect(issue.comments[0].body).toContain(note);
      expect(issue.comments[0].body).not.toContain("sh: 1:");
    });
  });
});

it("leaves another workflow's edited comment alone, although it looks like the bot's", async () => {
  const { repo, run } = await startScene();
  const issue = repo.openIssue({ body: OWN_BUG });
  const { comment } = issue.comment(ACTIONS_BOT, "Thinking…");
  await run(issue);
  issue.editComment(comment, "**Likely cause: a typo.**\n\n```text\nKeyError\n```\n\n<sub>By another bot.</sub>");
  issue.comment("lead", "/triage wrong");
  expect((await run(issue)).writes).toEqual([{ kind: "remove-label", name: "triage: project" }]);
});

describe("the marker", () => {
  const markerOf = (issue) => readMarker(issue.comments[0].body);
  const SIGNATURE = "toolchain/nvcc-missing";

  it("lists what the comment holds", async () => {
    const issue = await (await startScene()).triaged(`${NVCC}\n${LEAK}`);
    expect(markerOf(issue).parts.toSorted()).toEqual([
      `advice:${SIGNATURE}`,
      "footer",
      "next-step",
      "secret:Hugging Face token",
    ]);
  });

  it.each([
    ["lead", "/triage wrong", { retracted: [SIGNATURE] }],
    ["reporter", "That fixed it, thanks!", { confirmed: [SIGNATURE] }],
    ["reporter", "I tried that and it did not help.", {}],
  ])("keeps the signature's record after %s says %j", async (author, reply, record) => {
    const { run, triaged } = await startScene();
    const issue = await triaged();
    issue.comment(author, reply);
    await run(issue);
    await run(issue);
    const { signatures, confirmed, retracted } = markerOf(issue);
    expect({ signatures, confirmed, retracted }).toEqual({ signatures: [SIGNATURE], ...record });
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
