import { setTimeout as delay } from "node:timers/promises";
import { describe, expect, it, onTestFinished } from "vitest";
import * as z from "zod";
import { resultJsonSchema, resultSchema } from "../../../scripts/result-schema.js";
import { withMarker } from "../../../src/comment/marker.js";
import { ACTIONS_BOT, startFakeGitHub } from "../../fake-github/server.js";
import { answers, completion, fails, KEY, startModel } from "../../model/stand-in.js";
import { folderWith, fromJsonl, NVCC, OWN_BUG, run, start, TOKEN, toJsonl } from "../run.js";

const SCAN = ["scan", "--input", "-"];
const JSONL = [...SCAN, "--format", "jsonl"];
const OLD_ADVICE = withMarker("**Likely cause: gremlins.**", {
  verdict: "environment",
  signatures: [],
  suggestClose: false,
  labels: [],
  declined: [],
});

const isGrading = (request) => request.body.response_format.json_schema.name === "grade";
const gradings = (model) => model.requests.filter(isGrading);
const graderFlags = (model, name = "large") => ["--grade-model-url", model.url, "--grade-model", name];

function grades(grade, reason = `It ${grade}.`, usage = { prompt_tokens: 300, completion_tokens: 20 }) {
  return { json: { ...completion({ content: JSON.stringify({ reason, grade }) }).json, usage } };
}

/** Gives the grade that the thread names after ENDING, and finds that the catalogue's advice fits. */
function byEnding(request) {
  return isGrading(request) ? grades(/ENDING (\w+)/.exec(request.text)[1]) : answers({ fits: true });
}

function row(id, ending = "solves", more = {}) {
  return { id, title: `Issue ${id}`, body: NVCC, thread: [{ role: "maintainer", body: `ENDING ${ending}` }], ...more };
}

describe("scan --grade", () => {
  it("shows the thread to the grading call alone, and grades only a comment that a thread can judge", async () => {
    const model = await startModel(byEnding);
    const stdin = toJsonl([
      row("stateless"),
      row("closed", "misleads", { state: "closed", closedByPullRequestsReferences: [{ number: 9 }] }),
      row("open", "helps", { state: "open" }),
      row("silent", "helps", { body: "Please add a dark theme." }),
      row("unanswered", "helps", { thread: [] }),
    ]);
    const { status, stdout } = await run([...JSONL, ...model.flags, "--grade"], { stdin });
    const lines = fromJsonl(stdout);
    expect(status).toBe(0);
    expect(lines.map(({ id, grade, grading }) => [id, grade, grading.notGraded])).toEqual([
      ["stateless", "solves", null],
      ["closed", "misleads", null],
      ["open", null, "open"],
      ["silent", null, "no-comment"],
      ["unanswered", null, "no-thread"],
    ]);
    expect(lines[0].grading).toEqual({
      reason: "It solves.",
      notGraded: null,
      model: "small",
      ownAdvice: "checked",
      adviceTokens: { prompt: 100, completion: 10 },
      gradeTokens: { prompt: 300, completion: 20 },
    });
    expect(model.requests.filter(({ text }) => text.includes("ENDING"))).toEqual(gradings(model));
    expect(gradings(model)).toHaveLength(2);
    expect(gradings(model).find(({ text }) => text.includes("Issue closed")).text).toMatch(
      /Likely cause.*by pull request #9.*by a maintainer.*ENDING misleads.*I installed it with pip/s,
    );

    const published = z.fromJSONSchema(JSON.parse(resultJsonSchema()));
    for (const { id: _id, issue: _issue, ...result } of lines) {
      expect(published.safeParse(result).error).toBeUndefined();
      expect(resultSchema.parse(result)).toEqual(result);
    }
  });

  it("lets a diagnosis cite an earlier issue's answer, and never its own", async () => {
    const model = await startModel(byEnding);
    const answered = (number, ending) => ({
      number,
      title: `Issue ${number}`,
      body: NVCC,
      state: "closed",
      createdAt: `2026-0${number}-01T00:00:00Z`,
      thread: [{ role: "maintainer", body: `You need to install the whole toolkit. ENDING ${ending}` }],
    });
    await run([...JSONL, ...model.flags, "--grade"], { stdin: toJsonl([answered(2, "helps"), answered(1, "solves")]) });
    const endingsSeen = (title) =>
      model.requests.find((one) => !isGrading(one) && one.text.includes(`title\n> ${title}`)).text.match(/ENDING \w+/g);
    expect([endingsSeen("Issue 1"), endingsSeen("Issue 2")]).toEqual([null, ["ENDING solves"]]);
  });

  it("changes no result, and adds no field unless asked", async () => {
    const model = await startModel(byEnding);
    const stdin = toJsonl([row("a"), row("b", "noise", { body: OWN_BUG })]);
    const graded = fromJsonl((await run([...JSONL, ...graderFlags(model)], { stdin })).stdout);
    const plain = fromJsonl((await run(JSONL, { stdin })).stdout);
    expect(graded.map(({ grade: _grade, grading: _grading, ...result }) => result)).toEqual(plain);
    expect(model.requests.map(isGrading)).toEqual([true]);
  });

  it("reads a gh export's comments, without those of bots", async () => {
    const model = await startModel(byEnding);
    const by = (login, body) => ({ author: { login }, authorAssociation: "NONE", body });
    const ofBots = [by("triage-app", OLD_ADVICE), by("github-actions", "This is stale."), by("helper[bot]", "Stale.")];
    const issue = (number, comments) => ({ number, body: NVCC, author: { login: "ann" }, state: "CLOSED", comments });
    const stdin = JSON.stringify([issue(1, [...ofBots, by("ann", "ENDING helps")]), issue(2, ofBots)]);
    const { stdout } = await run([...JSONL, ...model.flags, "--grade"], { stdin });
    expect(fromJsonl(stdout).map(({ grade }) => grade)).toEqual(["helps", null]);
    expect(model.requests.filter(({ text }) => /ENDING|gremlins|stale/i.test(text))).toEqual(gradings(model));
    expect(gradings(model)[0].text).toContain('["comment 1, by the reporter"]\n> ENDING helps');
    expect(gradings(model)[0].text).not.toMatch(/gremlins|stale/i);
  });

  it("does not take a reply that the bot has read for the thread", async () => {
    const model = await startModel(byEnding);
    const comments = [{ role: "reporter", body: "It is a laptop." }];
    const stdin = toJsonl([row("a", "helps", { comments }), row("b", "helps", { comments, thread: null })]);
    await run([...JSONL, ...graderFlags(model)], { stdin });
    expect(model.requests.map(({ text }) => text)).toEqual([expect.stringMatching(/ENDING.*had read.*laptop/s)]);
  });

  it("leads with the totals, lists every misleading comment first, and gives the cost", async () => {
    const model = await startModel(byEnding);
    const endings = ["solves", "helps", "unknown", "noise", "helps", ...Array(12).fill("misleads")];
    const rows = [...endings.map((ending, at) => row(`r${at}`, ending)), row("quiet", "", { body: "Add a theme." })];
    const { stdout } = await run([...SCAN, ...model.flags, "--grade"], { stdin: toJsonl(rows) });
    expect(stdout).toMatch(
      /^17 comments graded by small.*\n +solved +1 +6%.*\n +helped +2 +13%.*\n +noise +1 +6%.*\n +misled +12 +75%.*\n +unknown +1 {5}/,
    );
    expect([...stdout.matchAll(/^ {2}(\w+) +r\d+ Issue/gm)].map(([, name]) => name)).toEqual([
      ...Array(12).fill("misled"),
      ...["noise", "helped", "helped", "solved", "unknown"],
    ]);
    expect(stdout).toMatch(/misled +r5 Issue r5 +110 tokens to advise, 320 tokens to grade\n +Why: It misleads\./);
    expect(stdout).toContain("Advice cost 104 tokens (94 prompt, 9 completion) an issue on average.");
    expect(stdout).toContain("Grading cost 320 tokens (300 prompt, 20 completion) a graded issue on average.");
    expect(stdout).toContain("Not graded: 1 with no comment from the bot.");
  });

  it.each(["text", "html"])("says in %s when a model graded its own advice", async (format) => {
    const written = { cause: "The compiler is missing.", fix: "Install the toolkit.", sure: 0.9 };
    const model = await startModel((request) =>
      request.text.includes("Issue b") && !isGrading(request) ? answers(written) : byEnding(request),
    );
    const config = folderWith({ "c.yml": "model: {write: true}" })("c.yml");
    const report = async (...flags) =>
      (await run([...SCAN, "--format", format, "--config", config, ...flags], { stdin: toJsonl([row("a"), row("b")]) }))
        .stdout;
    expect(await report(...model.flags, "--grade")).toContain("small graded its own advice: it wrote 1 and checked 1");
    expect(await report(...model.flags, ...graderFlags(model, "small"))).toContain("its own advice");
    expect(await report(...model.flags, "--grade-model", "large")).not.toContain("its own advice");
    expect(await report(...graderFlags(model, "small"))).not.toContain("its own advice");
  });

  it("gives each issue its own tokens, with four questions at a time, and again from the cache", async () => {
    const model = await startModel(async (request) => {
      await delay(20);
      const size = Number(/Issue (\d+)/.exec(request.text)[1]);
      const { json } = byEnding(request);
      return { json: { ...json, usage: { prompt_tokens: size, completion_tokens: isGrading(request) ? 2 : 1 } } };
    });
    const sizes = Array.from({ length: 24 }, (_, at) => 1000 + at);
    const args = [...JSONL, ...model.flags, "--grade", "--model-cache", folderWith()("cache.jsonl")];
    const stdin = toJsonl(sizes.map((size) => row(size)));
    const first = await run(args, { stdin });
    expect(fromJsonl(first.stdout).map(({ grading }) => [grading.adviceTokens, grading.gradeTokens])).toEqual(
      sizes.map((prompt) => [1, 2].map((completion) => ({ prompt, completion }))),
    );
    expect(model.mostOpen).toBeLessThanOrEqual(4);
    const second = await run(args, { stdin });
    expect([second.stdout, model.requests.length]).toEqual([first.stdout, 48]);
    expect(second.stderr).toContain("48 of them from the file. Tokens used: 0");
  });

  it.each(["text", "jsonl", "csv", "html"])("keeps the model's reason as text in %s", async (format) => {
    const reason = `=forged(1) </script><img src=x> ##[error] \u001b[2J\n::error::x ${TOKEN} ${"long ".repeat(999)}`;
    const model = await startModel(grades("misleads", reason));
    const { stdout } = await run([...SCAN, "--format", format, ...graderFlags(model)], { stdin: toJsonl([row("a")]) });
    expect(stdout).toContain(format === "csv" ? `,"misleads","'=forged` : "=forged");
    expect(stdout.replace(/\r?\n/g, "")).not.toMatch(/\p{Cc}|##\[|(?:long ){99}/u);
    expect(stdout).not.toMatch(/^\s*::/m);
    expect(stdout).not.toContain(TOKEN);
    if (format === "html") expect(stdout).not.toContain("<img src=x");
  });

  it("goes on after an answer that is no grade, and fails only if there is no grade at all", async () => {
    const model = await startModel(byEnding);
    const some = await run([...JSONL, ...graderFlags(model)], { stdin: toJsonl([row("a", "superb"), row("b")]) });
    expect(some.status).toBe(0);
    expect(some.stderr).toContain("warning: The model gave no grade: the model's answer is not the JSON object");
    expect(fromJsonl(some.stdout)).toMatchObject([
      { grade: null, grading: { notGraded: "failed" } },
      { grade: "solves", grading: { gradeTokens: { prompt: 300 } } },
    ]);
    model.answer = fails(401);
    const none = await run([...SCAN, ...graderFlags(model)], { stdin: toJsonl([row("a"), row("b")]) });
    expect(none.status).toBe(2);
    expect(none.stdout).toMatch(/^No comment was graded.*Not graded: 2 that failed.*2 issues in/s);
  });

  it("keeps its grades and every issue when interrupted", async () => {
    const model = await startModel((request) =>
      request.text.includes("Issue a") ? grades("helps") : { connection: "hang" },
    );
    const { terminal, seen, done } = start([...JSONL, ...graderFlags(model)], { stdin: toJsonl([row("a"), row("b")]) });
    await expect.poll(() => seen.stdout).toContain('"helps"');
    terminal.emit("SIGINT");
    const { status, stdout } = await done;
    expect(status).toBe(130);
    expect(fromJsonl(stdout)).toMatchObject([{ grade: "helps" }, { grading: { notGraded: "interrupted" } }]);
  });

  it("sends the advising model's key to no other server", async () => {
    const [adviser, grader] = [await startModel(byEnding), await startModel(byEnding)];
    const keySent = async (to, flags, more = {}) => {
      await run([...JSONL, ...flags], { stdin: toJsonl([row("a")]), env: { TRIAGE_MODEL_KEY: KEY, ...more } });
      return gradings(to).at(-1).headers.authorization;
    };
    const both = [...adviser.flags, ...graderFlags(grader)];
    expect(await keySent(grader, both)).toBeUndefined();
    expect(await keySent(grader, both, { TRIAGE_GRADE_MODEL_KEY: "second" })).toBe("Bearer second");
    expect(await keySent(grader, graderFlags(grader))).toBe(`Bearer ${KEY}`);
    expect(await keySent(adviser, [...adviser.flags, "--grade-model", "large"])).toBe(`Bearer ${KEY}`);
  });

  it.each([
    [["--input", "-", "--grade"], "--grade needs --model-url and --model"],
    [["--input", "-", "--grade-model", "large"], "--grade-model-url and --grade-model go together"],
    [["--input", "-", "--grade-model", "large", "--grade-model-url", "nowhere"], "--grade-model-url must be a URL"],
    [["--repo", "acme/widget", "--grade", "--apply"], "cannot be used with option '--grade'"],
  ])("refuses %j", async (args, message) => {
    expect(await run(["scan", ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

describe("scan --repo --grade", () => {
  async function setUp() {
    const github = await startFakeGitHub();
    onTestFinished(() => github.close());
    const repo = github.addRepo("acme/widget", { roles: { owner: "admin" } });
    const model = await startModel(byEnding);
    const add = (body, comments, isClosed = true) => {
      const issue = repo.openIssue({ title: `Issue ${repo.issues.size + 1}`, body });
      for (const [author, text] of comments) issue.comment(author, text);
      if (isClosed) issue.close("owner");
    };
    const scan = () =>
      run(["scan", "--repo", "acme/widget", "--format", "jsonl", ...model.flags, "--grade"], {
        env: { GITHUB_API_URL: github.url, GITHUB_TOKEN: "token" },
      });
    return { github, model, add, scan };
  }

  it("grades against the people's comments", async () => {
    const { github, model, add, scan } = await setUp();
    add(NVCC, [
      [ACTIONS_BOT, OLD_ADVICE],
      ["owner", OLD_ADVICE],
      ["owner", "ENDING solves"],
    ]);
    add(NVCC, [[ACTIONS_BOT, OLD_ADVICE]]);
    add(NVCC, []);
    add(NVCC, [["owner", "ENDING helps"]], false);
    add("Please add a theme.", [["owner", "ENDING helps"]]);
    const lines = fromJsonl((await scan()).stdout).reverse();
    expect(lines.map(({ grade, grading }) => grade ?? grading.notGraded)).toEqual([
      "solves",
      "no-thread",
      "no-thread",
      "open",
      "no-comment",
    ]);
    expect(gradings(model).map(({ text }) => text)).toEqual([
      expect.stringContaining('oldest comment first\n["comment 1, by a maintainer"]\n> ENDING solves\n\n##'),
    ]);
    expect(model.requests.filter(({ text }) => text.includes("ENDING solves"))).toEqual(gradings(model));
    expect(github.writes()).toEqual([]);
  });

  it("keeps a maintainer's answer from the diagnosis of its own issue", async () => {
    const { model, add, scan } = await setUp();
    add(NVCC, [["owner", "You need to install the whole toolkit. ENDING solves"]]);
    await scan();
    expect(model.requests.map((one) => [isGrading(one), one.text.includes("ENDING")])).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  it("goes on if a thread cannot be read", async () => {
    const { github, add, scan } = await setUp();
    add(NVCC, [["owner", "ENDING solves"]]);
    add(NVCC, [["owner", "ENDING helps"]]);
    github.fail({ when: /issues\/2\/comments/, status: 404, times: Number.POSITIVE_INFINITY });
    const { status, stdout, stderr } = await scan();
    expect(fromJsonl(stdout)).toMatchObject([{ grading: { notGraded: "failed" } }, { grade: "solves" }]);
    expect([status, stderr]).toEqual([0, expect.stringContaining("Could not read every thread")]);
  });
});
