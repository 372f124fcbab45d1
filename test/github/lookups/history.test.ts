import { describe, expect, it } from "vitest";
import { CONFIG, commentsBy, failure, startScene } from "../scene.js";

const MERGE = "a".repeat(40);
const FUEL = failure();
const on = (version) => `I am on widget ${version}.\n\n${FUEL}`;
const textOf = (issue) => commentsBy(issue)[0]?.body.replace(/^.*\n/, "");
const lookUps = ({ requests }) =>
  requests.filter(
    ({ path, body }) => /compare|trees\/v|assignees/.test(path) || /duplicateOf|releases\(|object\(/.test(body.query),
  );

/** Issue 1 was fixed by #50, which a patch from a side branch lacks. */
async function withFix(options) {
  const scene = await startScene(options);
  const { github, repo } = scene;
  repo.addTag("v1.2.0");
  github.advanceClock(60);
  const old = repo.openIssue({ body: FUEL, author: "ann" });
  const { comment } = old.comment("lead", "Please set SECRET_SAUCE=1 until then.");
  old.close("lead", { pullRequest: 50, merge: MERGE });
  repo.addTag("v1.2.1");
  repo.addTag("gateway-v9.0.0", { commits: [MERGE] });
  repo.addTag("v1.3.0rc1", { commits: [MERGE], prerelease: true });
  for (const name of ["v1.3.0", "v1.4.0"]) repo.addTag(name, { commits: [MERGE] });
  github.advanceClock(30 * 86_400);
  return { ...scene, old, answer: `https://github.com/acme/widget/issues/1#issuecomment-${comment.id}` };
}

describe("an earlier issue", () => {
  it("leads to its fix, its release and its answer, without its words", async () => {
    const { triaged, run, answer } = await withFix();
    const issue = await triaged(on("1.2.0"));
    expect(textOf(issue)).toContain(
      `#1 was fixed by #50 (released in \`v1.3.0\`) and has [a maintainer's answer](${answer}).`,
    );
    expect(textOf(issue)).toContain("This report is from `1.2.0`, so please upgrade to `v1.3.0`");
    expect(commentsBy(issue)[0].body).not.toMatch(/SAUCE|(Likely|Possible) cause/);
    expect((await run(issue)).writes).toEqual([]);
  });

  it.each([FUEL, on("1.3.0"), on("1.2.1.dev4+g0a1b2c3"), `I built the main branch.\n${on("1.2.0")}`])(
    "calls for no upgrade of a version that is not known to be older (%#)",
    async (body) => {
      const text = textOf(await (await withFix()).triaged(body));
      expect(text).toContain("released in `v1.3.0`");
      expect(text).not.toContain("upgrade");
    },
  );

  it("names no release where the first may be older than those listed", async () => {
    const { repo, triaged } = await withFix();
    for (let minor = 5; minor < 110; minor++) repo.addTag(`v1.${minor}.0`, { commits: [MERGE] });
    expect(textOf(await triaged(on("1.2.0")))).toContain("fixed by #50 and has");
  });

  it.each([
    [{ commit: MERGE }, "fixed by aaaaaaa"],
    [{ pullRequest: 50, repo: "other/thing" }, "A fix or workaround may be there"],
    [{ pullRequest: 50, reason: "not_planned" }, "The discussion there may help"],
  ])("that was closed by %j says %j", async (by, words) => {
    const { repo, triaged } = await startScene();
    repo.openIssue({ body: FUEL }).close("lead", by);
    expect(textOf(await triaged(FUEL))).toContain(words);
  });

  it.each([
    ["GitHub's own mark", (issue, original) => issue.close("lead", { reason: "duplicate", duplicateOf: original })],
    ["a maintainer's comment", (issue) => [issue.comment("lead", "Duplicate of #1"), issue.close("lead")]],
  ])("gives way to its original, by %s, however that is worded", async (_, close) => {
    const { repo, triaged } = await startScene();
    const original = repo.openIssue({ body: "The tank is empty." });
    for (let count = 0; count < 3; count++) close(repo.openIssue({ body: FUEL }), original);
    expect(textOf(await triaged(FUEL))).toContain("reported in #1 (open).**");
  });

  it("that is open is not crowded out by closed ones, even without GraphQL", async () => {
    const { github, repo, run } = await startScene();
    repo.openIssue({ body: FUEL });
    for (let count = 0; count < 4; count++) repo.openIssue({ body: FUEL }).close("lead");
    github.fail({ when: /graphql/, status: 404, times: Infinity });
    expect((await run(repo.openIssue({ body: FUEL }))).result.related).toEqual([5, 4, 1]);
  });

  it("is not linked if it was closed as a duplicate of this one", async () => {
    const { repo, run } = await startScene();
    const [old, issue] = [repo.openIssue({ body: FUEL }), repo.openIssue({ body: FUEL })];
    old.close("lead", { reason: "duplicate", duplicateOf: issue });
    expect((await run(issue)).result.comment).toBeNull();
  });

  it("is searched for without the words of the program that passed the error on", async () => {
    const { repo, run } = await startScene();
    repo.openIssue({ body: FUEL });
    for (let count = 0; count < 100; count++) repo.openIssue({ body: "Another matter" });
    const body = failure({ error: "Exception: Launch sequence failed: the primary tank holds no fuel" });
    expect((await run(repo.openIssue({ body }))).result.related).toEqual([1]);
  });
});

describe("a look-up", () => {
  const OLD_SERVER = {
    status: 200,
    json: { errors: [{ message: "Field 'duplicateOf' doesn't exist", extensions: {} }] },
  };
  const LIMITED = { status: 200, json: { errors: [{ type: "RATE_LIMITED", message: "API rate limit exceeded" }] } };
  const FAULTS = [{ status: 502 }, { status: 403 }, { connection: "reset" }, OLD_SERVER, LIMITED];
  const isLookUp = (request) => lookUps({ requests: [request] }).length > 0;
  const EVERYTHING = {
    [CONFIG]: "brief: true\nrouting: [mention, assign]",
    CODEOWNERS: "/src/widget/ @lead",
    "src/widget/store/pool.py": "",
  };
  const LONG = `I am on widget 1.2.0.\n\n${failure({ noise: 80 })}`;

  it.each(FAULTS)("that fails costs only its line (%j)", async (fault) => {
    const { github, triaged, waits } = await withFix({ files: EVERYTHING });
    github.fail({ ...fault, when: isLookUp, times: Infinity });
    const issue = await triaged(LONG);
    expect(issue.labels).toEqual(["triage: project"]);
    expect(textOf(issue)).toMatch(/in brief[\s\S]*reported in #1 \(closed as completed\)/);
    expect(waits).toEqual([]);
  });

  it.each(FAULTS)("that fails later takes no line away (%j)", async (fault) => {
    const { github, repo, triaged, run } = await withFix({
      files: { ...EVERYTHING, [CONFIG]: "brief: true\nrouting: mention" },
    });
    const issue = await triaged(LONG);
    expect(textOf(issue)).toMatch(/blob\/v1.2.0[\s\S]*released in[\s\S]*cc @lead/);
    github.fail({ ...fault, when: isLookUp, times: Infinity });
    expect((await run(issue)).writes).toEqual([]);
    repo.files[CONFIG] += "\nrequired: {sections: Steps}";
    await run(issue);
    expect(textOf(issue)).toMatch(/blob\/v1.2.0[\s\S]*Steps[\s\S]*released in[\s\S]*cc @lead/);
  });

  it.each([
    ["a time-out", { message: "Something went wrong" }],
    ["an outage", { type: "SERVICE_UNAVAILABLE", message: "Try again" }],
    ["a permission that was taken away", { type: "FORBIDDEN", message: "Resource not accessible" }],
  ])("that is answered only in part, after %s, takes no line away", async (_, error) => {
    const { github, repo, triaged, run } = await withFix();
    repo.issues.get(1).comments = [];
    const issue = await triaged(FUEL);
    const i1 = { number: 1, state: "CLOSED", stateReason: "COMPLETED", repository: { nameWithOwner: "acme/widget" } };
    const json = { data: { repository: { i1: { ...i1, timelineItems: null } } }, errors: [error] };
    github.fail({ when: ({ body }) => body.query?.includes("duplicateOf"), status: 200, json, times: Infinity });
    const { writes, warnings } = await run(issue);
    expect([writes, warnings.length]).toEqual([[], error.type === "FORBIDDEN" ? 0 : 1]);
    expect(textOf(issue)).toContain("fixed by #50");
  });

  it("names the permission that comparing commits needs", async () => {
    const { github, repo, run } = await withFix();
    github.fail({ when: /compare/, status: 403, times: Infinity });
    const { warnings } = await run(repo.openIssue({ body: FUEL }));
    expect(warnings).toMatchObject([{ data: { reason: expect.stringContaining("`contents: read`") } }]);
  });

  it("does without the pull request that the token may not read", async () => {
    const { github, triaged } = await withFix();
    github.showsPullRequests = false;
    expect(textOf(await triaged(FUEL))).toContain("#1 has [a maintainer's answer]");
  });

  it("is one of at most six, and is made only when there is something to say", async () => {
    const { github, repo, triaged } = await withFix({ files: EVERYTHING });
    await triaged(LONG);
    expect(lookUps(github)).toHaveLength(6);
    for (const config of ["comment: false\nbrief: true\nrouting: mention", "related-issues: false"]) {
      repo.files[CONFIG] = config;
      await triaged(LONG);
    }
    expect(lookUps(github)).toHaveLength(6);
  });
});

describe("a burst of one project failure", () => {
  const burst = async (authors, options) => {
    const scene = await startScene(options);
    for (const author of authors) scene.repo.openIssue({ body: FUEL, author });
    return { ...scene, issue: await scene.triaged(FUEL) };
  };

  it("is a possible regression, and stays the project's when the others cannot be read", async () => {
    const { github, issue, run } = await burst(["ann", "bob"]);
    expect(issue.labels).toEqual(["triage: project", "triage: possible-regression"]);
    expect(textOf(issue)).toContain("**This may be a regression.** 3 people");
    expect(textOf(issue)).not.toContain("set-up");
    github.fail({ when: /GET (\/search|.*\/issues$)/, status: 502, times: Infinity });
    expect((await run(issue)).writes).toEqual([]);
  });

  it("takes several reporters, and can be turned off", async () => {
    expect((await burst(["ann", "ann"])).issue.labels).toEqual(["triage: project"]);
    expect((await burst(["ann", "bob"], { files: { [CONFIG]: "bursts: false" } })).issue.labels).toEqual([
      "triage: project",
    ]);
  });
});
