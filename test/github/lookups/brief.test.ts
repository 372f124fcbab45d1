import { describe, expect, it } from "vitest";
import { runAction } from "../../fake-github/run-action.js";
import { CONFIG, commentsBy, failure, LEAK, NVCC, OWN_BUG, SCREENSHOT, startScene } from "../scene.js";

const SOURCE = { "src/widget/store/pool.py": "" };
const LONG = [
  "I am on widget 1.2.0.\n\nGPU 0,1: NVIDIA H100",
  "```\npython -m widget.serve --model acme/tiny --api-key sesame12345\n```",
  failure({ noise: 80 }),
].join("\n\n");
const textOf = (issue) => commentsBy(issue)[0]?.body.replace(/^.*\n/, "");

async function sceneWith(config, files = {}) {
  const scene = await startScene({ files: { [CONFIG]: config, ...SOURCE, ...files } });
  for (const name of ["v1.2.0", "v1.4.0", "v1.2.1", "gateway-v9.0.0"]) scene.repo.addTag(name);
  return scene;
}

describe("a brief", () => {
  it("gives the root line, the project's frame at that version, and the set-up", async () => {
    const { triaged, run } = await sceneWith("brief: true");
    const issue = await triaged(LONG);
    expect(textOf(issue)).toContain("ValueError: the primary tank holds no fuel");
    expect(textOf(issue)).toContain(
      [
        "- **Where:** [`widget/store/pool.py:41`](https://github.com/acme/widget/blob/v1.2.0/src/widget/store/pool.py#L41) in `take`",
        "- **Version:** `1.2.0` (the latest release is `v1.4.0`)",
        "- **Hardware:** `2 × NVIDIA H100`",
        "- **Model:** `acme/tiny`",
        "- **Command:** `python -m widget.serve --model acme/tiny --api-key ",
      ].join("\n"),
    );
    expect(textOf(issue)).not.toMatch(/sesame|(Likely|Possible) cause/);
    expect((await run(issue)).writes).toEqual([]);
  });

  it("has no link where the version has no tag, and no line for what the report lacks", async () => {
    const { triaged } = await sceneWith("brief: true");
    const text = textOf(await triaged(`I am on widget 1.1.0.\n\n${failure({ noise: 80 })}`));
    expect(text).toContain("- **Where:** `widget/store/pool.py:41` in `take`");
    expect(text).not.toMatch(/Hardware|Model|Command/);
  });

  it.each([
    ["a short report", { body: failure() }],
    [
      "a traced report",
      { body: `${LONG}\n\nThe root cause is a missing check in pool.py. I will send a PR to fix it.` },
    ],
    ["an error that is in the title", { title: "The primary tank holds no fuel", body: LONG }],
    ["a feature request", { title: "[Feature] Refuel by itself", body: LONG }],
  ])("is not for %s", async (_, fields) => {
    const { repo, run } = await sceneWith("brief: true");
    expect((await run(repo.openIssue(fields))).result).toMatchObject({ brief: null, comment: null });
  });

  it("is for a short log in an attachment", async () => {
    const { repo, run } = await sceneWith("brief: true");
    const issue = repo.openIssue({ body: "https://github.com/user-attachments/files/1/run.log" });
    await run(issue, { fetch: async () => new Response(failure()) });
    expect(textOf(issue)).toMatch(/in brief[\s\S]*`run.log`/);
  });

  it("is only in the job summary and the outputs without the setting", async () => {
    const { github, repo } = await sceneWith("components: {widget/store: Store}");
    const issue = repo.openIssue({ body: LONG });
    const { outputs, summary } = await runAction(github, issue.opened());
    expect(issue.comments).toEqual([]);
    expect(outputs).toMatchObject({
      version: "1.2.0",
      components: "Store",
      related: "",
      brief: expect.stringContaining("pool.py#L41"),
    });
    expect(summary).toContain(outputs.brief);
  });
});

describe("an owner", () => {
  const OWNED =
    "components:\n  Store: {paths: widget/store, owners: [acme/storage, lead]}\n  Fuel: {words: fuel, owners: helper}\n";

  it("is told of nothing by default, or of a fault in the reporter's machine", async () => {
    const quiet = await (await sceneWith(OWNED)).triaged(OWN_BUG);
    expect([quiet.comments, quiet.assignees]).toEqual([[], []]);
    const { repo, run } = await sceneWith(`${OWNED}routing: [mention, assign]`);
    const blamed = repo.openIssue({ title: "No fuel", body: NVCC });
    await run(blamed);
    expect([textOf(blamed).includes("@"), blamed.assignees]).toEqual([false, []]);
  });

  it("is mentioned once, whatever the report says later", async () => {
    const { triaged, run } = await sceneWith(`${OWNED}routing: mention`);
    const issue = await triaged(`cc @visitor\n${OWN_BUG}`);
    issue.edit({ title: "No fuel" });
    await run(issue);
    expect(issue.labels).toContain("Fuel");
    expect(textOf(issue).match(/@[\w/]+/g)).toEqual(["@acme/storage", "@lead"]);
    issue.deleteComment(commentsBy(issue)[0], "lead");
    issue.comment("lead", "/triage");
    await run(issue);
    expect(textOf(issue)).not.toContain("@");
    expect((await run(issue)).writes).toEqual([]);
  });

  it("is assigned once, which does not stop the bot from commenting as a person's assignment does", async () => {
    const { triaged, run } = await sceneWith("routing: assign\nbrief: true", {
      ".github/CODEOWNERS": "* @helper\nsrc/widget/store/ @acme/storage @lead",
    });
    const issue = await triaged(OWN_BUG);
    expect([issue.assignees, issue.comments]).toEqual([["lead"], []]);
    issue.comment("reporter", NVCC);
    await run(issue);
    expect(textOf(issue)).toContain("nvcc: not found");
    issue.assignees = [];
    expect((await run(issue)).writes).toEqual([]);
    issue.assign("helper");
    expect((await run(issue)).result.reasons.join()).toContain("somebody was assigned");
  });

  it.each([
    ["github-actions[bot]", [{ id: "team-not-notified", data: { team: "acme/storage" } }]],
    ["lead", []],
  ])("who is a team gives a warning if %s cannot notify it", async (login, warnings) => {
    const { repo, run } = await startScene({ login, files: { [CONFIG]: `${OWNED}routing: mention` } });
    expect((await run(repo.openIssue({ body: OWN_BUG }))).warnings).toEqual(warnings);
  });

  it("who cannot be assigned gives a warning, and a backfill assigns nobody", async () => {
    const { repo, run } = await sceneWith("routing: assign", { CODEOWNERS: "* @gone" });
    const issue = repo.openIssue({ body: OWN_BUG });
    expect((await run(issue)).warnings).toMatchObject([{ id: "not-assigned" }]);
    expect(issue.labels).toEqual(["triage: project"]);
    repo.files.CODEOWNERS = "* @lead";
    const old = repo.openIssue({ body: OWN_BUG });
    await run(old, { trigger: "label-backfill" });
    await run(old);
    expect(old.assignees).toEqual([]);
  });
});

describe("a brief, a mention and a link", () => {
  const ALL = "brief: true\nrouting: mention\ncomponents:\n  Store: {paths: widget/store, owners: lead}\n";
  const start = async (config = ALL, body = LONG) => {
    const scene = await sceneWith(config);
    scene.repo.openIssue({ body: failure() });
    return { ...scene, issue: scene.repo.openIssue({ body }) };
  };

  it("are not posted with `comment: false`, or after a maintainer's reply", async () => {
    const off = await start(`${ALL}comment: false`);
    await off.run(off.issue);
    const handedOver = await start();
    handedOver.issue.comment("lead", "I am on it.");
    await handedOver.run(handedOver.issue);
    expect([commentsBy(off.issue), commentsBy(handedOver.issue)]).toEqual([[], []]);
  });

  it("are not added to a comment that the bot takes back after a maintainer's reply", async () => {
    const { issue, run } = await start(ALL, SCREENSHOT);
    await run(issue);
    issue.comment("lead", "Text, please.");
    issue.comment("reporter", LONG);
    await run(issue);
    expect(textOf(issue)).toMatch(/^\*\*Thanks, that is what was needed[^@#]*$/);
  });

  it("go with `/triage wrong`, and stay away once deleted", async () => {
    const { issue, run } = await start();
    await run(issue);
    expect(textOf(issue)).toMatch(/in brief[\s\S]*#1[\s\S]*@lead/);
    issue.deleteComment(commentsBy(issue)[0], "lead");
    await run(issue);
    expect(commentsBy(issue)).toEqual([]);
    const other = await start();
    await other.run(other.issue);
    other.issue.comment("lead", "/triage wrong");
    await other.run(other.issue);
    expect(textOf(other.issue)).not.toMatch(/brief|#1|@/);
  });
});

describe("`/triage`", () => {
  it.each([
    ["How do I refuel?", "", "No failure was found"],
    [OWN_BUG, "", /No known fault was found[\s\S]*in brief[\s\S]*primary_segment/],
    [OWN_BUG, "comment: [environment]", "in brief"],
  ])("is answered where there is no advice (%#)", async (body, config, answer) => {
    const { triaged, run } = await sceneWith(config);
    const issue = await triaged(body);
    issue.comment("visitor", "/triage");
    expect((await run(issue)).writes).toEqual([]);
    issue.comment("lead", "/triage");
    await run(issue);
    expect(textOf(issue)).toMatch(answer);
    expect(textOf(issue)).not.toMatch(/(Likely|Possible) cause/);
    expect((await run(issue)).writes).toEqual([]);
    issue.deleteComment(commentsBy(issue)[0], "lead");
    await run(issue);
    expect(commentsBy(issue)).toEqual([]);
  });

  it("is answered below a warning that stood alone", async () => {
    const { triaged, run } = await sceneWith("");
    const issue = await triaged(LEAK);
    issue.comment("lead", "/triage");
    await run(issue);
    expect(textOf(issue)).toMatch(/revoke[\s\S]*No failure was found/);
  });

  it("is answered where the verdict's label was removed, and not with `comment: false`", async () => {
    const { repo, triaged, run } = await sceneWith("");
    const issue = await triaged(OWN_BUG);
    issue.removeLabel("triage: project", "lead");
    await run(issue);
    issue.comment("lead", "/triage");
    await run(issue);
    expect([textOf(issue), issue.labels]).toEqual([expect.stringContaining("stays withdrawn"), []]);
    expect((await run(issue)).writes).toEqual([]);
    repo.files[CONFIG] = "comment: false";
    const silent = await triaged("How do I refuel?");
    silent.comment("lead", "/triage");
    expect((await run(silent)).writes).toEqual([]);
  });
});
