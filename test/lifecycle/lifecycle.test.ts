import { describe, expect, it } from "vitest";
import { ACTIONS_BOT } from "../fake-github/server.js";
import {
  BLAMED,
  CONFIG,
  commentsBy,
  FIXED_BUT_CRASHES,
  LEAK,
  NVCC,
  OWN_BUG,
  SCREENSHOT,
  startScene,
} from "../github/scene.js";

const quoted = (text) => text.replace(/^/gm, "> ");

describe("new evidence", () => {
  it("withdraws the blame for a new failure, and edits the one comment", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged();
    const { id } = issue.comments[0];
    issue.comment("reporter", OWN_BUG);
    await run(issue);
    expect(issue.labels).toEqual(["triage: project"]);
    expect(commentsBy(issue)).toMatchObject([{ id, body: expect.stringContaining("different failure") }]);
  });

  it("goes back when the reporter deletes that reply", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged();
    const { body } = issue.comments[0];
    const { comment } = issue.comment("reporter", OWN_BUG);
    await run(issue);
    issue.deleteComment(comment);
    await run(issue);
    expect(issue.labels).toEqual(BLAMED);
    expect(issue.comments).toMatchObject([{ body }]);
  });

  it.each(["I tried that and it did not help.", "`nvcc --version` works fine here, nvcc is already on my PATH."])(
    "withdraws the blame for %j",
    async (reply) => {
      const { run, triaged } = await startScene();
      const issue = await triaged();
      issue.comment("reporter", reply);
      await run(issue);
      expect(issue.labels.filter((name) => BLAMED.includes(name))).toEqual([]);
    },
  );

  it("withdraws the comment when an edit leaves no failure", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged();
    issue.edit({ title: "Never mind", body: "" });
    await run(issue);
    expect(issue.labels).toEqual([]);
    expect(issue.comments[0].body).toContain("has been withdrawn");
  });

  it("does not call a secret safe once it is edited out", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged(LEAK);
    issue.edit({ title: "Never mind", body: "" });
    await run(issue);
    expect(issue.comments[0].body).toContain("still needs revoking");
  });

  it("takes needs-info off when the log arrives", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged(SCREENSHOT);
    expect(issue.labels).toContain("triage: needs-info");
    issue.comment("reporter", NVCC);
    await run(issue);
    expect(issue.labels).toEqual(BLAMED);
    expect(commentsBy(issue)).toHaveLength(1);
  });

  it("ignores a bystander's log and a quote of the bot", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged();
    const { body } = issue.comments[0];
    issue.comment("visitor", OWN_BUG);
    expect((await run(issue)).writes).toEqual([]);
    issue.comment("reporter", `${quoted(body)}\n\nI will look tomorrow.`);
    issue.comment("reporter", `${quoted(body.split("\n").slice(-4).join("\n"))}\n\nWhich PATH?`);
    expect((await run(issue)).result).toMatchObject({ verdict: "environment", turn: null, findings: [{ count: 1 }] });
  });

  it("keeps reading a block-quoted error after its own comment has quoted it", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged();
    issue.comment("reporter", "Now:\n> ZeroDivisionError: integer division or modulo by zero");
    await run(issue);
    expect(issue.comments[0].body).toContain("ZeroDivisionError");
    expect((await run(issue)).writes).toEqual([]);
  });

  it("suggests no closing after a burst that has dropped out of sight", async () => {
    const { repo, run, triaged } = await startScene();
    const others = ["first", "second"].map((author) => repo.openIssue({ body: NVCC, author }));
    const issue = await triaged();
    expect(issue.labels).toContain("triage: possible-regression");
    for (const other of others) other.deleted = true;
    expect((await run(issue)).result).toMatchObject({ verdict: "environment", suggestClose: false });
  });

  it("finishes removing labels after a stopped run, even while an attachment cannot be read", async () => {
    const { github, run, triaged } = await startScene({ client: { retries: 0 } });
    github.route("GET /user-attachments/files/1/a.log", () => ({ raw: NVCC }));
    const issue = await triaged(`${github.url}/user-attachments/files/1/a.log`);
    issue.assign("lead");
    github.fail({ when: /^DELETE/ });
    await expect(run(issue)).rejects.toThrow("502");
    github.fail({ when: /a\.log/, status: 404 });
    await run(issue);
    expect(issue.labels).toEqual([BLAMED[0]]);
  });

  it("takes no credit for a fix that came before any advice", async () => {
    const { repo, run } = await startScene();
    const issue = repo.openIssue({ body: NVCC });
    issue.comment("reporter", "That fixed it, thanks!");
    expect((await run(issue)).result).toMatchObject({ comment: null, suggestClose: false });
  });

  it("moves its component label, but leaves one that another workflow added", async () => {
    const files = { [CONFIG]: "components: { widget/store: Store, widget/net: Net }" };
    const { run, triaged } = await startScene({ files });
    const issue = await triaged(`${OWN_BUG}\n${LEAK}`);
    issue.addLabel("Net", ACTIONS_BOT);
    await run(issue);
    expect(issue.labels).toEqual(["triage: project", "Store", "Net"]);
    issue.edit({ body: NVCC });
    await run(issue);
    expect(issue.labels).toEqual(["Net", ...BLAMED]);
  });
});

describe("the run that finds a burst", () => {
  const IN_BURST = ["triage: unclassified", "triage: possible-regression"];

  async function firstReporters() {
    const scene = await startScene();
    const first = ["ann", "bob"].map((author) => scene.repo.openIssue({ body: NVCC, author }));
    for (const issue of first) await scene.run(issue);
    expect(first.map(({ labels }) => labels)).toEqual([BLAMED, BLAMED]);
    return { ...scene, first, third: scene.repo.openIssue({ body: NVCC }) };
  }

  it("takes the blame back from its first reporters, even after a maintainer's reply", async () => {
    const { github, run, first, third } = await firstReporters();
    first[1].comment("lead", "Install the toolkit.");
    expect((await run(third)).revisited).toEqual([1, 2]);
    expect([...first, third].map(({ labels }) => labels)).toEqual([IN_BURST, [], IN_BURST]);
    for (const { comments } of first) expect(comments[0].body).not.toMatch(/Likely cause|can be closed/);
    github.requests.length = 0;
    await run(third);
    expect(github.requests.filter(({ path }) => /issues\/[12]\b/.test(path))).toHaveLength(2);
    expect(github.writes()).toEqual([]);
  });

  it("leaves them alone in a dry run", async () => {
    const { run, first, third } = await firstReporters();
    await run(third, { dryRun: true });
    expect(first.map(({ labels }) => labels)).toEqual([BLAMED, BLAMED]);
  });

  it("is unfinished if one of them cannot be reached", async () => {
    const { github, run, first, third } = await firstReporters();
    github.fail({ when: /issues\/1$/, status: 503, times: Infinity });
    expect(await run(third)).toMatchObject({ revisited: [2], unfinished: true, warnings: [{ id: "not-revisited" }] });
    github.clearFaults();
    await run(third);
    expect(first[0].labels).toEqual(IN_BURST);
  });
});

describe.each([ACTIONS_BOT, "lead"])("labels and people, writing as %s", (login) => {
  it("never adds a removed label again", async () => {
    const { run, triaged } = await startScene({ login });
    const issue = await triaged();
    issue.removeLabel("triage: suggest-close", "lead");
    expect((await run(issue)).result.suggestClose).toBe(false);
    expect(issue.comments[0].body).not.toContain("can be closed");
    issue.comment("helper", "/triage");
    expect((await run(issue)).writes).toEqual([]);
    expect(issue.labels).toEqual(["triage: environment"]);
  });

  it.each([
    ["triage: needs-info", SCREENSHOT],
    ["Store", `${OWN_BUG}\n${LEAK}`],
  ])("leaves %j off once it is removed, although the advice calls for it", async (name, body) => {
    const { run, triaged } = await startScene({ login, files: { [CONFIG]: "components: { widget/store: Store }" } });
    const issue = await triaged(body);
    issue.removeLabel(name, "lead");
    for (const _ of [1, 2]) await run(issue);
    expect(issue.labels).not.toContain(name);
  });

  it("retracts when the verdict's label is removed, whatever comes later", async () => {
    const { run, triaged } = await startScene({ login });
    const issue = await triaged();
    issue.removeLabel("triage: environment", "lead");
    expect((await run(issue)).retracted).toBe(true);
    expect(issue.comments[0].body).not.toContain("nvcc: not found");
    issue.comment("reporter", OWN_BUG);
    expect(await run(issue)).toMatchObject({ retracted: false, writes: [] });
    expect(issue.labels).toEqual([]);
  });

  it("leaves off a removed label that came without a comment", async () => {
    const { run, triaged } = await startScene({ login });
    const issue = await triaged(OWN_BUG);
    issue.removeLabel("triage: project", "lead");
    expect((await run(issue)).writes).toEqual([]);
  });

  it("does not take its own removals for a person's", async () => {
    const { run, triaged } = await startScene({ login });
    const issue = await triaged();
    for (const body of [OWN_BUG, NVCC, OWN_BUG, NVCC]) {
      issue.edit({ body });
      await run(issue);
      expect(issue.labels).toEqual(body === NVCC ? BLAMED : ["triage: project"]);
    }
  });

  it("keeps a label of its own kind that a person added", async () => {
    const { run, triaged } = await startScene({ login });
    const issue = await triaged();
    issue.addLabel("triage: needs-info", "helper");
    await run(issue);
    expect(issue.labels).toContain("triage: needs-info");
  });
});

describe("once a maintainer is there", () => {
  it.each([
    ["a reply", (issue) => issue.comment("helper", "Looking.")],
    ["an assignment", (issue) => issue.assign("lead")],
    ["an assignment that has ended", (issue) => issue.assign("lead") && issue.assignees.pop()],
    ["a lock", (issue) => Object.assign(issue, { locked: true })],
  ])("%s stops anything new", async (_, act) => {
    const { repo, run } = await startScene();
    const issue = repo.openIssue({ body: NVCC });
    act(issue);
    expect(await run(issue)).toMatchObject({ writes: [], result: { suggestClose: false, comment: null, labels: [] } });
  });

  it("a reply does not withdraw a suggestion, but an assignment does", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged();
    issue.comment("lead", "Yes, install the toolkit.");
    expect((await run(issue)).writes).toEqual([]);
    issue.assign("lead");
    await run(issue);
    expect(issue.labels).toEqual(["triage: environment"]);
    expect(issue.comments[0].body).not.toContain("can be closed");
  });

  it("wrong advice is still withdrawn, once and for good", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged();
    issue.comment("lead", "Install the toolkit.");
    const { comment } = issue.comment("reporter", FIXED_BUT_CRASHES);
    await run(issue);
    expect(issue.labels).toEqual([]);
    expect(issue.comments[0].body).toContain("withdrawn");
    issue.comment("reporter", OWN_BUG);
    await run(issue);
    expect(issue.labels).toEqual([]);
    issue.deleteComment(comment);
    issue.deleteComment(issue.comments.at(-1));
    expect((await run(issue)).result).toMatchObject({ verdict: "unknown", suggestClose: false });
    expect(issue.labels).toEqual([]);
  });

  it("quoted text still follows its source", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged(NVCC.replace("sh: 1: nvcc", "/home/customer-acme/build.sh: 1: nvcc"));
    expect(issue.comments[0].body).toContain("customer-acme");
    issue.comment("lead", "Please take the customer's name out.");
    issue.edit({ body: NVCC });
    await run(issue);
    expect(issue.comments[0].body).not.toContain("customer-acme");
    expect(issue.comments[0].body).toContain("Likely cause");
    expect(issue.labels).toEqual(BLAMED);
  });

  it("an answered question gets thanks, and no blame in its place", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged(SCREENSHOT);
    issue.comment("lead", "Text, please.");
    issue.comment("reporter", NVCC);
    await run(issue);
    expect(issue.labels.filter((name) => name !== "triage: unclassified")).toEqual([]);
    expect(issue.comments[0].body).toContain("that is what was needed");
  });

  it("a maintainer's edit of the comment stays until the advice changes", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged();
    issue.editComment(issue.comments[0], `${issue.comments[0].body}\r\nSee our FAQ too.`, "lead");
    expect((await run(issue)).writes).toEqual([]);
  });

  it("the association stands in for a role that the token may not ask about", async () => {
    const { github, repo, run } = await startScene();
    github.fail({ when: /permission$/, status: 403, times: Infinity });
    const issue = repo.openIssue({ body: NVCC });
    issue.comment("lead", "Looking.");
    expect((await run(issue)).writes).toEqual([]);
    issue.comment("visitor", "/triage");
    await expect(run(issue)).rejects.toThrow("`metadata: read`");
  });

  it("withdrawn blame does not come back when the reporter's account is deleted", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged();
    const { comment } = issue.comment("reporter", OWN_BUG);
    await run(issue);
    issue.author = comment.author = "ghost";
    await run(issue);
    expect(issue.labels.filter((name) => BLAMED.includes(name))).toEqual([]);
  });
});

describe("commands", () => {
  it("`/triage wrong` retracts at whichever run comes next, and `/triage` restores", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged();
    const { body } = issue.comments[0];
    issue.comment("helper", "/triage wrong");
    issue.comment("visitor", "Thanks for looking.");
    expect((await run(issue)).retracted).toBe(true);
    expect(issue.labels).toEqual([]);
    expect(issue.comments[0].body).toContain("withdrawn");
    issue.comment("lead", "/triage");
    await run(issue);
    expect(issue.labels).toEqual(BLAMED);
    expect(issue.comments[0].body).toBe(body);
  });

  it("`/triage wrong` before the first run leaves the issue bare", async () => {
    const { repo, run } = await startScene();
    const issue = repo.openIssue({ body: NVCC });
    issue.comment("lead", "/triage wrong");
    expect((await run(issue)).writes).toEqual([]);
  });

  it.each(["reporter", "visitor", "mallory", "ghost", "other[bot]"])("are not taken from %s", async (login) => {
    const { run, triaged } = await startScene();
    const issue = await triaged();
    issue.comment(login, "/triage wrong");
    expect(await run(issue)).toMatchObject({ retracted: false, result: { verdict: "environment" } });
  });

  it("`/triage` overrides earlier replies and a maintainer's authorship, but nobody's assignment", async () => {
    const { github, repo, run } = await startScene();
    const issue = repo.openIssue({ body: NVCC, author: "lead" });
    issue.comment("helper", "Odd.");
    issue.assign("helper");
    github.advanceClock(60);
    issue.comment("helper", "/triage");
    await run(issue);
    expect(issue.labels).toEqual(["triage: environment"]);
    expect(commentsBy(issue)).toHaveLength(1);
  });

  it("`/triage` after a removed verdict allows another verdict, but not the same", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged();
    issue.removeLabel("triage: environment", "lead");
    await run(issue);
    issue.comment("lead", "/triage");
    expect((await run(issue)).result).toMatchObject({
      labels: [],
      comment: expect.stringContaining("stays withdrawn"),
    });
    issue.comment("reporter", OWN_BUG);
    await run(issue);
    expect(issue.labels).toEqual(["triage: project"]);
  });
});
