import { afterEach, describe, expect, it, vi } from "vitest";
import { createModel } from "../../src/model/client.js";
import { setUp } from "../app/in-process.js";
import { fromJsonl, run as runCommand } from "../cli/run.js";
import { runAction } from "../fake-github/run-action.js";
import { BLAMED, CONFIG, commentsBy, failure, LEAK, NVCC, startScene } from "../github/scene.js";
import { answers, startModel } from "../model/stand-in.js";
import { FILES, PAGE, PAGE_PATH, SECTION_URL, TEMPLATE_PATH, UNFILLED, VALVE } from "./examples.js";

afterEach(() => void vi.unstubAllEnvs());

const READS = /git\/trees|contents\/(?:docs|\.github\/ISSUE_TEMPLATE)/;
const reads = ({ requests }) => requests.filter(({ path }) => READS.test(path));
const commentOn = (issue) => commentsBy(issue)[0]?.body;

describe("a run", () => {
  it("reads nothing for an issue without a failure, and each file once for one with", async () => {
    const { github, triaged } = await startScene({ files: FILES });
    await triaged("The dial is hard to read.");
    expect(reads(github)).toHaveLength(0);
    expect(commentOn(await triaged(VALVE))).toContain(SECTION_URL);
    expect(reads(github)).toHaveLength(3);
  });

  it("makes a bounded number of requests, and stops when they keep failing", async () => {
    const many = (name) => Array.from({ length: 100 }, (_, index) => [name.replace(".md", `-${index}.md`), PAGE]);
    const files = Object.fromEntries([...many(PAGE_PATH), ...many(TEMPLATE_PATH)]);
    const { github, triaged } = await startScene({ files });
    await triaged(VALVE);
    expect(reads(github)).toHaveLength(25);
    github.fail({ when: /ISSUE_TEMPLATE/, status: 403, times: Infinity });
    await triaged(VALVE);
    expect(reads(github)).toHaveLength(25 + 4);
  });

  it("finds no failure in a template's example, in this issue or in those that it is compared with", async () => {
    const { repo, triaged } = await startScene({ files: FILES });
    const unfilled = await triaged(UNFILLED);
    expect([unfilled.labels, unfilled.comments]).toEqual([[], []]);
    repo.openIssue({ body: UNFILLED, author: "ann" });
    // This reporter really got the error that the template shows.
    const real = await triaged(`${UNFILLED}\n${UNFILLED}`);
    expect([real.labels, real.comments]).toEqual([["triage: unclassified"], []]);
  });

  it.each([
    [404, 0],
    [409, 0],
    [502, 1],
  ])("does without the files after a %i", async (status, warningCount) => {
    const { github, repo, run } = await startScene({ files: FILES });
    github.fail({ when: READS, status, times: Infinity });
    const issue = repo.openIssue({ body: NVCC });
    const { warnings, unfinished } = await run(issue);
    expect([issue.labels, warnings.length, unfinished]).toEqual([BLAMED, warningCount, false]);
  });

  it("takes the link back when the page no longer quotes the error", async () => {
    const { repo, run, triaged } = await startScene({ files: FILES });
    const issue = await triaged(VALVE);
    repo.files[PAGE_PATH] = "# Troubleshooting";
    await run(issue);
    expect(commentOn(issue)).not.toContain(SECTION_URL);
  });
});

describe.each([
  [/git\/trees/, 502],
  [/git\/trees/, 404],
  [/contents\/docs/, 502],
  [/ISSUE_TEMPLATE/, 429],
])("when %s later answers %i", (when, status) => {
  it("the comment and the labels stay, even after a reply", async () => {
    const { github, run, triaged } = await startScene({ files: FILES });
    const issue = await triaged(`${UNFILLED}\n${VALVE}`);
    github.fail({ when, status, times: Infinity });
    issue.comment("reporter", "Thanks, I will read that.");
    expect((await run(issue)).writes).toEqual([]);
    expect(commentOn(issue)).toContain(SECTION_URL);
  });

  it("the link still goes with the error that it was for", async () => {
    const { github, run, triaged } = await startScene({ files: FILES });
    const issue = await triaged(VALVE);
    github.fail({ when, status, times: Infinity });
    issue.edit({ body: failure() });
    await run(issue);
    expect(commentOn(issue)).not.toContain(SECTION_URL);
  });
});

it("keeps the labels of an issue without a comment when the templates cannot be read", async () => {
  const { github, run, triaged } = await startScene({ files: { ...FILES, [CONFIG]: "comment: false" } });
  const issue = await triaged(`${UNFILLED}\n${NVCC}`);
  expect(issue.labels).toEqual(BLAMED);
  github.fail({ when: READS, times: Infinity });
  await run(issue);
  expect(issue.labels).toEqual(BLAMED);
});

describe("a model", () => {
  async function withModel(opinion) {
    const scene = await startScene({ files: { ...FILES, [CONFIG]: "model: { write: true }" } });
    const standIn = await startModel(answers({ cause: "The tank is cold.", sure: 0.9, ...opinion }));
    const options = { model: createModel({ url: standIn.url, model: "small" }) };
    const old = scene.repo.openIssue({ title: "Get it at title.example.net", body: VALVE, author: "ann" });
    old.comment("visitor", "Please install it from stranger.example.net.");
    const answer = `> quoted.example.net\n\nPlease install the heater from heater.example.net. ${LEAK}`;
    const { comment } = old.comment("lead", answer);
    scene.github.advanceClock(60);
    const issue = scene.repo.openIssue({ body: `${UNFILLED}\n${VALVE}` });
    return { ...scene, standIn, options, issue, answerUrl: `issues/1#issuecomment-${comment.id}` };
  }

  it("is asked once, without the template and with its sources, and code makes the link", async () => {
    const { github, run, standIn, options, issue, answerUrl } = await withModel({
      fix: "Install the heater from heater.example.net.",
      source: 2,
    });
    await run(issue, options);
    const [{ text }] = standIn.requests;
    expect(text).toMatch(/## Source 1\n> Stuck valves[\s\S]*## Source 2[\s\S]*install the heater/);
    expect(text).not.toMatch(/sample line|stranger|quoted\.example|hf_/);
    expect(commentOn(issue)).toContain(
      `[a maintainer's answer to an earlier issue](<https://github.com/acme/widget/${answerUrl}>)`,
    );
    expect(github.requests.filter(({ path }) => path === "/search/issues")).toHaveLength(1);

    github.fail({ when: READS, times: Infinity });
    expect((await run(issue, options)).writes).toEqual([]);
    expect(standIn.requests).toHaveLength(1);
    expect(github.requests.filter(({ path }) => path.endsWith("/issues/1/comments"))).toHaveLength(1);
  });

  it.each(["title", "stranger", "quoted"])("may not name the host of a %s", async (name) => {
    const { run, options, issue } = await withModel({ fix: `Install it from ${name}.example.net.` });
    await run(issue, options);
    expect(commentOn(issue)).not.toContain("example.net");
  });

  it("is not asked about a template's example", async () => {
    const { repo, run, standIn, options } = await withModel({});
    await run(repo.openIssue({ title: "The dial", body: UNFILLED }), options);
    expect(standIn.requests).toEqual([]);
  });

  it("is given, by `scan --repo`, only the answers that are older than each report", async () => {
    const { github, repo, standIn } = await withModel({});
    github.advanceClock(60);
    repo.issues.get(1).comment("lead", "Please set TOO_LATE=1 instead.");
    await runCommand(["scan", "--repo", "acme/widget", ...standIn.flags], { env: { GITHUB_API_URL: github.url } });
    const cited = standIn.requests.map(({ text }) => text.match(/Stuck valves|the heater|TOO_LATE/g).join());
    expect(cited.sort()).toEqual(["Stuck valves", "Stuck valves,the heater"]);
  });
});

describe("each front end", () => {
  async function withIssues() {
    vi.stubEnv("TRACEBACK_TRIAGE_WRITE_INTERVAL_MS", "0");
    const scene = await startScene({ files: FILES });
    const [unfilled, first, second] = [UNFILLED, VALVE, VALVE].map((body) => scene.repo.openIssue({ body }));
    const env = { GITHUB_API_URL: scene.github.url, GITHUB_TOKEN: "secret" };
    return { ...scene, unfilled, first, second, command: (...args) => runCommand(args, { env }) };
  }

  it("the Action", async () => {
    const { github, first } = await withIssues();
    const { outputs } = await runAction(github, first.opened());
    expect(JSON.parse(outputs.diagnosis).docs.url).toBe(SECTION_URL);
    expect(commentOn(first)).toContain(SECTION_URL);
  });

  it("diagnose URL", async () => {
    const { command } = await withIssues();
    expect((await command("diagnose", "https://github.com/acme/widget/issues/2")).stdout).toContain(SECTION_URL);
  });

  it("scan --repo, which reads the files once", async () => {
    const { github, command } = await withIssues();
    const results = fromJsonl((await command("scan", "--repo", "acme/widget", "--format", "jsonl")).stdout);
    expect(results.map(({ docs, verdict }) => docs?.url ?? verdict)).toEqual([SECTION_URL, SECTION_URL, "none"]);
    expect(reads(github)).toHaveLength(3);
  });

  it("scan --apply, which reads them once to preview and once to write", async () => {
    const { github, command, unfilled, second } = await withIssues();
    await command("scan", "--repo", "acme/widget", "--apply", "--comments", "--yes");
    expect(commentOn(second)).toContain(SECTION_URL);
    expect(unfilled.labels).toEqual([]);
    expect(reads(github)).toHaveLength(6);
  });

  it("the App, which caches them but not a failure to read them", async () => {
    const { github, repo, start } = await setUp();
    Object.assign(repo.files, FILES);
    const app = await start();
    github.fail({ when: READS, times: 2 });
    expect((await app.triage(repo, { body: VALVE })).comments).toEqual([]);
    expect((await app.triage(repo, { body: VALVE })).comments[0].body).toContain("#stuck-valves");
    expect((await app.triage(repo, { body: UNFILLED })).labels).toEqual([]);
    expect(reads(github)).toHaveLength(2 + 3);
  });
});
