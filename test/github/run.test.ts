import { describe, expect, it } from "vitest";
import { createSettings } from "../../src/config/settings.js";
import { diagnose } from "../../src/diagnose/diagnose.js";
import { diagnoseIssue } from "../../src/github/diagnose-issue.js";
import { ACTIONS_BOT, APP_BOT } from "../fake-github/server.js";
import { BLAMED, CONFIG, commentsBy, NVCC, OWN_BUG, SCREENSHOT, startScene } from "./scene.js";

describe("a new issue", () => {
  it("gets one comment and then its labels, which are created with a colour and a description", async () => {
    const { github, repo, run } = await startScene();
    const issue = repo.openIssue({ body: NVCC, labels: ["bug"] });
    const { result } = await run(issue);

    expect(result).toMatchObject({ verdict: "environment", suggestClose: true, labels: BLAMED });
    expect(issue.labels).toEqual(["bug", ...BLAMED]);
    expect(issue.comments).toHaveLength(1);
    expect(issue.comments[0].body).toContain("sh: 1: nvcc: not found");
    expect(github.writes()[0]).toBe("POST /repos/acme/widget/issues/1/comments");
    for (const name of BLAMED) {
      expect(repo.findLabel(name).color).not.toBe("ededed");
      expect(repo.findLabel(name).description).toMatch(/\w/);
    }
  });

  it("is not changed by a second run", async () => {
    const { github, run, triaged } = await startScene();
    const issue = await triaged();
    github.requests.length = 0;
    expect((await run(issue)).writes).toEqual([]);
    expect(github.writes()).toEqual([]);
  });

  it("uses a label that exists in another case, and keeps its colour", async () => {
    const { repo, run, triaged } = await startScene({ labels: ["Triage: Environment"] });
    const issue = await triaged();
    expect(issue.labels).toEqual(["Triage: Environment", "triage: suggest-close"]);
    expect(repo.labels[0].color).toBe("ededed");
    expect((await run(issue)).writes).toEqual([]);
  });

  it.each([
    ["no config", {}, {}],
    ["its own config", { ".github/traceback-triage.yaml": "" }, {}],
    ["its owner's config", {}, { [CONFIG]: "" }],
  ])("costs at most 15 requests with %s", async (_, files, shared) => {
    const labels = [...Array.from({ length: 250 }, (_, index) => `area-${index}`), ...BLAMED];
    const { github, repo, run } = await startScene({ files, labels });
    github.addRepo("acme/.github", { files: shared });
    await run(repo.openIssue({ body: NVCC, labels: ["bug"] }));
    const uncounted = /^\/search\/|\/issues$|\/traceback-triage$/;
    expect(github.requests.filter(({ path }) => !uncounted.test(path)).length).toBeLessThanOrEqual(15);
    expect(github.writes()).toHaveLength(2);
  });

  it("is only described in a dry run", async () => {
    const { github, repo, run } = await startScene();
    const { writes } = await run(repo.openIssue({ body: NVCC }), { dryRun: true });
    expect(writes.map(({ kind }) => kind)).toEqual(["post-comment", "create-label", "create-label", "add-labels"]);
    expect(github.writes()).toEqual([]);
  });

  it.each([null, "", "Please add a dark theme."])("gets silence for the body %j", async (body) => {
    const { github, repo, run } = await startScene();
    expect((await run(repo.openIssue({ title: "Theme", body }))).result.verdict).toBe("none");
    expect(github.writes()).toEqual([]);
  });

  it("is diagnosed from its attachment, which is fetched without the token", async () => {
    const { github, triaged } = await startScene();
    github.route("GET /user-attachments/files/7/server.log", () => ({ raw: "sh: 1: nvcc: not found\n" }));
    const issue = await triaged(`It fails: [server.log](${github.url}/user-attachments/files/7/server.log)`);
    expect(issue.labels).toEqual(BLAMED);
    expect(issue.comments[0].body).toContain("server.log");
    expect(github.requests.find(({ path }) => path.endsWith("server.log")).login).toBeNull();
  });

  it("loses the close suggestion when a reply's attachment cannot be read", async () => {
    const { github, run, triaged } = await startScene();
    const issue = await triaged();
    issue.comment("reporter", `[more.log](${github.url}/user-attachments/files/8/more.log)`);
    await run(issue);
    expect(issue.labels).not.toContain("triage: suggest-close");
    expect(issue.comments[0].body).toContain("more.log");
  });

  it("links an earlier issue with the same failure", async () => {
    const { repo, triaged } = await startScene();
    repo.openIssue({ body: OWN_BUG, author: "first", createdAt: "2024-01-01T00:00:00Z" });
    expect((await triaged(OWN_BUG)).comments[0].body).toContain("#1");
  });

  it("is diagnosed, like the others, by the function given", async () => {
    const { repo, run } = await startScene();
    const { catalog, project } = createSettings({ repo: "acme/widget" });
    const titles = [];
    const examine = async (report) => titles.push(report.title) && diagnose(report, catalog, project);
    repo.openIssue({ title: "Earlier", body: OWN_BUG });
    await run(repo.openIssue({ title: "New", body: OWN_BUG }), { diagnose: examine });
    expect(titles).toEqual(["New", "Earlier"]);
  });

  it("finds three labels with one listing", async () => {
    const files = { [CONFIG]: "components:\n  widget/store: Store\n" };
    const { repo, triaged } = await startScene({ files, labels: ["store"] });
    const issue = await triaged("```\nwidget/store/build.sh: line 3: nvcc: command not found\n```");
    expect(issue.labels).toEqual([...BLAMED, "store"]);
    expect(repo.labels).toHaveLength(3);
  });
});

describe("what is left alone", () => {
  it.each([
    [{ pullRequest: true }, "it is a pull request"],
    [{ state: "closed" }, "it is closed"],
    [{ labels: ["Triage: Ignore"] }, 'it has the label "triage: ignore"'],
    [{ author: "lead" }, "a maintainer opened it"],
    [{ author: "helper" }, "a maintainer opened it"],
    [{ author: "renovate[bot]" }, "a bot opened it"],
  ])("%j", async (fields, skipped) => {
    const { github, repo, run } = await startScene();
    expect(await run(repo.openIssue({ body: NVCC, ...fields }))).toMatchObject({ result: null, skipped });
    expect(github.writes()).toEqual([]);
  });

  it.each([
    ["a closed issue", (issue) => issue.close("lead")],
    ["an ignored issue", (issue) => issue.addLabel("triage: ignore", "lead")],
  ])("%s, until the reporter removes a line that the comment quotes", async (_, exclude) => {
    const { repo, run } = await startScene();
    const issue = repo.openIssue({ body: "```\n/home/private/go.sh: line 3: nvcc: command not found\n```" });
    await run(issue);
    exclude(issue);
    issue.comment("reporter", "I still get the same error");
    expect((await run(issue)).writes).toEqual([]);
    expect(issue.comments[0].body).toContain("/home/private");

    issue.edit({ body: issue.body.replace("private", "me") });
    await run(issue);
    expect(issue.comments[0].body).not.toContain("/home/private");
    expect((await run(issue)).writes).toEqual([]);
  });

  it("a mistyped command, of which the run warns until it is mended", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged();
    const { comment } = issue.comment("lead", "/triage wrogn");
    expect(await run(issue)).toMatchObject({ writes: [], warnings: [{ id: "unknown-command" }] });
    issue.editComment(comment, "/triage wrong");
    expect(await run(issue)).toMatchObject({ retracted: true, warnings: [] });
  });

  it.each(["lead", "renovate[bot]"])("config can take in the issues of %s", async (author) => {
    const { repo, run } = await startScene({ files: { [CONFIG]: "ignore: { maintainers: false, bots: false }" } });
    const issue = repo.openIssue({ body: NVCC, author });
    issue.comment(author, "Any ideas?");
    await run(issue);
    expect(issue.labels).toEqual(["triage: environment"]);
  });

  it("a deleted issue, and a transferred one in both of its repositories", async () => {
    const { github, repo, run } = await startScene();
    const deleted = Object.assign(repo.openIssue({ body: NVCC }), { deleted: true });
    const movedTo = github.addRepo("acme/other").openIssue({ body: NVCC, number: 2 });
    const moved = Object.assign(repo.openIssue({ body: NVCC }), { movedTo });
    expect((await run(deleted)).skipped).toMatch(/does not exist/);
    expect((await run(moved)).skipped).toBe("it has moved to acme/other#2");
    expect(github.writes()).toEqual([]);
  });

  it.each([{ deleted: true }, { locked: true }, { state: "closed" }])(
    "an issue that becomes %j during the run",
    async (change) => {
      const { github, repo, run } = await startScene();
      const issue = repo.openIssue({ body: NVCC });
      await run(issue, { beforeWrite: async () => void Object.assign(issue, change) });
      expect(github.writes()).toEqual([]);
    },
  );

  it.each([
    [{ deleted: true }, /does not exist/],
    [{ locked: true }, /locked/],
  ])("an issue that becomes %j just as it is written to", async (change, reason) => {
    const { github, repo, run } = await startScene();
    const issue = repo.openIssue({ body: NVCC });
    github.before(/^POST .*comments$/, () => Object.assign(issue, change));
    expect(await run(issue)).toMatchObject({ skipped: expect.stringMatching(reason), writes: [] });
    expect(issue.labels).toEqual([]);
  });

  it("an issue whose comment a later release wrote", async () => {
    const { repo, run } = await startScene();
    const issue = repo.openIssue({ body: NVCC });
    issue.comment(ACTIONS_BOT, '<!-- traceback-triage {"version":2} -->\nHello');
    expect((await run(issue)).skipped).toBe("a later release wrote its comment");
  });
});

describe("the one comment", () => {
  it.each([
    [ACTIONS_BOT, ""],
    [APP_BOT, ""],
    ["lead", ""],
    [APP_BOT, "/api/v3"],
  ])("is known again when %s wrote it (base path %j)", async (login, basePath) => {
    const { run, triaged } = await startScene({ login, basePath });
    const issue = await triaged();
    expect((await run(issue)).writes).toEqual([]);
    expect(commentsBy(issue, login)).toHaveLength(1);
    expect(issue.labels).toEqual(BLAMED);
  });

  it.each([ACTIONS_BOT, "lead"])("is known again for %s where GraphQL is refused", async (login) => {
    const { github, run, triaged } = await startScene({ login });
    github.fail({ when: /graphql/, status: 403, times: Infinity });
    expect((await run(await triaged())).writes).toEqual([]);
  });

  it("is not a forged one, nor another workflow's", async () => {
    const { repo, run, triaged } = await startScene();
    const forgery = (await triaged()).comments[0].body;
    const issue = repo.openIssue({ body: NVCC });
    issue.comment("mallory", forgery);
    issue.comment("other[bot]", forgery);
    issue.comment(ACTIONS_BOT, `Welcome!\n${forgery}`);
    const before = structuredClone(issue.comments);
    await run(issue);
    expect(issue.comments.slice(0, 3)).toEqual(before);
    expect(commentsBy(issue)).toHaveLength(1);
  });

  it("is found on a later page, at a bounded cost in role checks", async () => {
    const { github, repo, run } = await startScene();
    const issue = repo.openIssue({ body: NVCC });
    for (let index = 0; index < 230; index++) issue.comment(`user-${index}`, "+1");
    await run(issue);
    github.requests.length = 0;
    expect((await run(issue)).writes).toEqual([]);
    expect(github.requests.filter(({ path }) => path.endsWith("/permission"))).toHaveLength(21);
  });

  it("loses its duplicate after two runs at once", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged();
    const [first] = issue.comments;
    issue.comment(ACTIONS_BOT, first.body);
    await run(issue);
    expect(issue.comments).toEqual([first]);
    expect(issue.labels).toEqual(BLAMED);
  });

  it("gets a new marker when the old one was damaged", async () => {
    const { run, triaged } = await startScene();
    const issue = await triaged();
    const { body } = issue.comments[0];
    issue.editComment(issue.comments[0], body.replace('{"version"', "{oops"), "lead");
    await run(issue);
    expect(issue.comments.map((comment) => comment.body)).toEqual([body]);
  });

  it.each(["ghost", null])("is posted for the author %s, whose look-alikes are bystanders", async (author) => {
    const { repo, run } = await startScene();
    const issue = repo.openIssue({ body: NVCC, author });
    issue.comment(author, OWN_BUG);
    await run(issue);
    expect(issue.labels).toEqual(BLAMED);
    expect(commentsBy(issue)).toHaveLength(1);
  });
});

describe("diagnoseIssue", () => {
  it("reads a closed issue with its replies, where it now is, and writes nothing", async () => {
    const { github, repo, octokit } = await startScene();
    const movedTo = github.addRepo("acme/other").openIssue({ body: SCREENSHOT, state: "closed", number: 9 });
    movedTo.comment("reporter", NVCC);
    Object.assign(repo.openIssue(), { movedTo });
    const result = await diagnoseIssue(octokit, { repo: "acme/widget", number: 1 });
    expect(result.findings[0]).toMatchObject({ signature: "toolchain/nvcc-missing", source: "comment 1" });
    expect(github.writes()).toEqual([]);
  });
});
