import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, it } from "vitest";
import { withMarker } from "../../../src/comment/marker.js";
import { createSettings } from "../../../src/config/settings.js";
import { createOctokit } from "../../../src/github/api/client.js";
import { triageIssue } from "../../../src/github/run.js";
import type { FakeRepo } from "../../fake-github/repo.js";
import { ACTIONS_BOT, APP_BOT, type FakeGitHub, startFakeGitHub } from "../../fake-github/server.js";
import { NVCC, run } from "../run.js";

const CONFIG = ".github/traceback-triage.yml";
const SIGNATURE = "toolchain/nvcc-missing";
const LISTING = /GET \/repos\/acme\/widget\/issues\/comments$/;

let github: FakeGitHub;
let repo: FakeRepo;

beforeEach(async () => {
  github = await startFakeGitHub();
  github.tokens.set("own-token", "owner");
  repo = github.addRepo("acme/widget", { roles: { owner: "admin" } });
});
afterEach(() => github.close());

function scan(args = [], token = "own-token") {
  return run(["scan", "--repo", "acme/widget", ...args], { env: { GITHUB_API_URL: github.url, GITHUB_TOKEN: token } });
}

/** An issue with a comment that gave this advice. `up` and `down` name those who reacted. */
function advised(id, { by = ACTIONS_BOT, up = [], down = [], fixed = false, text = "Advice.", ...fields } = {}) {
  const issue = repo.openIssue({ body: "It fails." });
  const marker = {
    verdict: "usage",
    signatures: [id].flat(),
    suggestClose: false,
    labels: [],
    declined: [],
    parts: [],
  };
  const { comment } = issue.comment(by, withMarker(text, { ...marker, ...fields }));
  comment.reactions.push(...up.map((by) => ({ content: "+1", by })), ...down.map((by) => ({ content: "-1", by })));
  if (fixed) issue.close("owner", { pullRequest: 900 });
  return issue;
}

/** Posted, confirmed, retracted, 👍, 👎 and fixed, and then the advice. */
const rowsOf = ({ stdout }) =>
  stdout.split("\n").flatMap((line) => (/^(?: +\d+){6} /.test(line) ? line.trim().replace(/ +/g, " ") : []));
const configOf = ({ stdout }) => /traceback-triage\.yml:\n\n(.*?)\n(?:\n|$)/s.exec(stdout)?.[1];

it("counts what became of the comments of real runs", async () => {
  const octokit = createOctokit({ token: "workflow", baseUrl: github.url, writeIntervalMs: 0 });
  const triaged = async (act) => {
    const issue = repo.openIssue({ body: NVCC, author: `reporter-${repo.issues.size}` });
    const triage = () => triageIssue(octokit, { repo: "acme/widget", number: issue.number });
    await triage();
    github.advanceClock(600);
    act(issue);
    await triage();
    github.advanceClock(7 * 86_400);
  };
  await triaged((issue) => issue.comment(issue.author, "Installing nvcc fixed it, thanks!"));
  await triaged((issue) => issue.comment("owner", "/triage wrong"));
  await triaged((issue) => issue.close("owner", { pullRequest: 900 }));
  await triaged((issue) => issue.comments[0].reactions.push({ content: "+1", by: "ann" }));
  const result = await scan();
  expect(result.stdout).toContain("Live record: the installed bot posted 4 comments\n");
  expect(rowsOf(result)).toEqual([`4 1 1 1 0 1 ${SIGNATURE} does badly: #3 #2`]);
  expect(configOf(result)).toBe(`signatures:\n  disable:\n    - ${SIGNATURE}`);
});

it("counts only the marked comments of a bot or of the token's account, one for each issue", async () => {
  const first = advised(SIGNATURE, { by: APP_BOT, up: ["ann"] });
  const { body } = first.comments[0];
  first.comment(APP_BOT, body);
  advised(SIGNATURE, { by: "owner" });
  advised(SIGNATURE, { by: "stranger" });
  advised([], { down: ["ann"] });
  repo.openIssue().comment("echo[bot]", `You wrote:\n${body}`);
  repo.openIssue().comment(ACTIONS_BOT, "This issue is stale.");
  repo.openIssue({ pullRequest: true }).comment(ACTIONS_BOT, body);
  expect(rowsOf(await scan())).toEqual([`2 0 0 1 0 0 ${SIGNATURE}`, "1 0 0 0 1 0 other comments"]);
});

it("counts the comments of the last release by their words", async () => {
  const threads = JSON.parse(readFileSync("test/released/6c1260f/threads.json", "utf8"));
  const bodyOf = (name) => threads[name].comments[0].body;
  const confirmed = bodyOf("blamed").replace("\n", "\n**Update: the fix worked.** Thanks for confirming.\n\n");
  for (const body of [bodyOf("blamed"), confirmed, bodyOf("retracted"), bodyOf("warned")])
    repo.openIssue().comment(ACTIONS_BOT, body);
  expect(rowsOf(await scan())).toEqual([`2 1 0 0 0 0 ${SIGNATURE}`, "2 0 1 0 0 0 other comments"]);
});

const retracted = { retracted: [SIGNATURE] };
const confirmed = { confirmed: [SIGNATURE] };
it.each([
  ["one stranger's 👎 on every comment", Array(6).fill({ down: ["troll"] }), false],
  ["one stranger's 👎 beside a retraction", [{ down: ["troll"] }, retracted], false],
  ["one retraction", [retracted], false],
  ["two retractions in nine", [retracted, retracted, ...Array(7).fill({})], false],
  ["two retractions in eight", [retracted, retracted, ...Array(6).fill({})], true],
  ["the 👎 of two people", [{ down: ["ann"] }, { down: ["bob"] }], true],
  ["two 👎 on each comment", Array(2).fill({ down: ["ann", "bob"] }), true],
  ["👎 that as many 👍 answer", Array(2).fill({ down: ["ann", "bob"], up: ["cy", "di"] }), false],
  ["two fixing changes", Array(2).fill({ fixed: true }), true],
  ["advice that its reporters confirmed", Array(2).fill({ ...confirmed, fixed: true, down: ["ann", "bob"] }), false],
])("after %s, doing badly is %j", async (_, comments, doesBadly) => {
  for (const fields of comments) advised(SIGNATURE, fields);
  const result = await scan();
  expect(rowsOf(result)).toHaveLength(1);
  expect(configOf(result) !== undefined).toBe(doesBadly);
});

it("prints valid config that keeps what is disabled, and leaves out what is off or gone", async () => {
  repo.files[CONFIG] = "signatures: {disable: [nccl/*, own/old]}\nmodel: {write: true}";
  for (const name of ["old", "jam"])
    repo.files[`.github/traceback-triage/${name}.yml`] =
      `{id: own/${name}, kind: usage, title: t, patterns: feeder ${name}, cause: c, fix: f}`;
  for (const id of ["own/old", "own/jam", "gone/long-ago", "model:0a1b2c3d", "x\n::error::<img src=x>"])
    for (const _ of [1, 2]) advised(id, { retracted: [id] });
  advised(["model:11111111", "model:22222222"], { confirmed: ["model:22222222"] });

  const result = await scan();
  expect(rowsOf(result).slice(0, 4)).toEqual([
    "3 1 2 0 0 0 the model's advice does badly: #8 #7",
    "2 0 2 0 0 0 own/jam does badly: #4 #3",
    "2 0 2 0 0 0 gone/long-ago already off",
    "2 0 2 0 0 0 own/old already off",
  ]);
  expect(result.stdout).not.toMatch(/^::/m);
  const page = (await scan(["--format", "html"])).stdout;
  expect(page).toContain(`<pre>${configOf(result)}</pre>`);
  expect(page).not.toContain("<img src=x");

  repo.files[CONFIG] = configOf(result);
  const signatures = Object.entries(repo.files).flatMap(([path, text]) => (path === CONFIG ? [] : { path, text }));
  expect(createSettings({ config: { path: CONFIG, text: configOf(result) }, signatures }).config).toMatchObject({
    signatures: { disable: ["nccl/*", "own/old", "own/jam"] },
    model: { write: false },
  });
  expect(configOf(await scan())).toBeUndefined();
});

it("costs one request where the bot is not installed, and none for a format that would not show it", async () => {
  repo.openIssue({ body: NVCC }).comment("ann", "Me too.");
  const requestsOf = async (args) => {
    github.requests.length = 0;
    expect((await scan(args)).stdout).not.toContain("Live record");
    return github.requests.map(({ path }) => path);
  };
  const withoutRecord = await requestsOf(["--format", "csv"]);
  expect(await requestsOf([])).toEqual([...withoutRecord, "/repos/acme/widget/issues/comments"]);
});

it("bounds its requests, and says how far back it read", async () => {
  for (let count = 0; count < 2100; count++) advised(SIGNATURE, { down: ["troll"], by: count % 2 ? "owner" : APP_BOT });
  await scan(["--limit", "1", "--format", "csv"]);
  const ofTheScan = github.requests.splice(0).length;
  const { stdout, stderr } = await scan(["--limit", "1"]);
  expect(github.requests.length - ofTheScan).toBe(51);
  expect(stdout).toContain(`posted 2,000 comments since ${github.now().slice(0, 7)}`);
  expect(stderr).toContain("only for the latest 200 comments");
});

it("obeys --since, and is shown even if no issue passes the filters", async () => {
  github.advanceClock(-20 * 86_400);
  const old = advised(SIGNATURE);
  github.advanceClock(20 * 86_400);
  old.editComment(old.comments[0], old.comments[0].body);
  advised(SIGNATURE, { up: ["ann"] });
  const args = ["--since", "10d", "--state", "closed"];
  expect(rowsOf(await scan(args))).toEqual([`1 0 0 1 0 0 ${SIGNATURE}`]);
  expect((await scan([...args, "--format", "html"])).stdout).toContain("posted 1 comment since");
});

it.each([
  ["every comment", { when: LISTING, status: 403, headers: { "retry-after": "3600" } }, []],
  ["which issues a change fixed", { when: /graphql/, status: 502 }, [`1 0 0 0 1 0 ${SIGNATURE}`]],
  ["who gave each 👎", { when: /reactions/, status: 404 }, [`1 0 0 0 1 1 ${SIGNATURE}`]],
])("goes on without %s", async (what, fault, rows) => {
  advised(SIGNATURE, { down: ["ann"], fixed: true });
  github.fail({ ...fault, times: Number.POSITIVE_INFINITY });
  const result = await scan();
  expect(result).toMatchObject({ status: 0, stdout: expect.stringMatching(/^1 issue in/) });
  expect(result.stderr).toContain(`Could not read ${what} for the live record.`);
  expect(rowsOf(result)).toEqual(rows);
});

it("works without a token, apart from the fixing changes", async () => {
  advised(SIGNATURE, { fixed: true, ...retracted });
  advised(SIGNATURE, { by: "owner" });
  const result = await scan([], "");
  expect(rowsOf(result)).toEqual([`1 0 1 0 0 0 ${SIGNATURE}`]);
  expect(result.stderr).toContain("Without a token, the live record cannot show which issues a change fixed.");
});
