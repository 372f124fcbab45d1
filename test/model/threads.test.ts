// A model that writes, over the life of an issue: replies and screenshots, through each front end.
import { describe, expect, it } from "vitest";
import { createModel } from "../../src/model/client.js";
import { setUp } from "../app/in-process.js";
import { folderWith, run as runCli } from "../cli/run.js";
import { runAction } from "../fake-github/run-action.js";
import { BLAMED, CONFIG, commentsBy, FIXED_BUT_CRASHES, LEAK, NVCC, SEGFAULT, startScene } from "../github/scene.js";
import { byKind, fails, startModel } from "./stand-in.js";

const WRITE = "model: { write: true }";
const FIRST = { cause: "The compiler is missing.", fix: "Install `cuda-toolkit`.", sure: 0.9 };
const SECOND = { cause: "The service has its own `PATH`.", fix: "Set `PATH` in the unit file.", sure: 0.9 };
const PNG = Buffer.from("\x89PNG\r\n\x1a\nxxxx", "latin1");
const UUID = "0a1b2c3d-1111-4222-8333-44445555666";

async function start(kinds, config = WRITE) {
  const scene = await startScene({ files: { [CONFIG]: config } });
  const server = await startModel(byKind(kinds));
  const model = createModel({ url: server.url, model: "large" });
  const run = (issue) => scene.run(issue, { model });
  const open = async (body) => {
    const issue = scene.repo.openIssue({ body });
    await run(issue);
    return issue;
  };
  const reply = (issue, body, followUp) => {
    kinds.follow_up = followUp;
    issue.comment("reporter", body);
    return run(issue);
  };
  const expectRest = async (issue) => {
    const asked = server.requests.length;
    expect([(await run(issue)).writes, server.requests.length]).toEqual([[], asked]);
  };
  const picture = (digit, bytes = PNG) => `![image](${scene.github.addPicture(UUID + digit, bytes)})`;
  return { ...scene, server, run, open, reply, expectRest, picture };
}

const textOf = (issue) => commentsBy(issue)[0]?.body.replace(/^.*\n/, "");

describe("replies", () => {
  it.each([
    ["fixed-by-advice", /^\*\*Update: the fix worked/, BLAMED],
    ["fixed-otherwise", /^\*\*Update: the cause was something else/, ["triage: unclassified"]],
    ["failed", /^\*\*Update: the error is still there/, ["triage: project"]],
    ["new-failure", /^\*\*Update: the follow-up shows a different failure/, ["triage: unclassified"]],
    ["nothing-new", /^\*\*Likely cause/, BLAMED.slice(0, 1)],
    [undefined, /^\*\*Likely cause/, BLAMED.slice(0, 1)],
  ])("that the model reads as %s are answered so", async (outcome, text, labels) => {
    const { open, reply, server, expectRest } = await start({ opinion: FIRST });
    const issue = await open(NVCC);
    await reply(issue, "Voilà, j'ai essayé.", { outcome });
    expect(server.requests[1].text).toMatch(/Fix: Install `cuda-toolkit`.*> Voilà, j'ai essayé.*nvcc: not found/s);
    expect([textOf(issue), issue.labels]).toEqual([expect.stringMatching(text), labels]);
    await expectRest(issue);
  });

  it("that plainly report a failure are no success, whatever the model says", async () => {
    const { open, reply } = await start({ opinion: FIRST });
    const issue = await open(NVCC);
    await reply(issue, "I still get the same error.", { outcome: "fixed-by-advice" });
    expect([issue.labels, textOf(issue).includes("fix worked")]).toEqual([["triage: project"], false]);
  });

  it("get one better remedy after a failure, and no third", async () => {
    const { open, reply, expectRest } = await start({ opinion: FIRST });
    const issue = await open(NVCC);
    await reply(issue, "Same error, and I start it with systemd.", { outcome: "failed", ...SECOND });
    expect(textOf(issue)).toMatch(/did not help.*Possible cause.*unit file/s);
    expect(issue.labels).toEqual(["triage: unclassified"]);
    await expectRest(issue);
    await reply(issue, "I will look.", { outcome: "nothing-new" });
    expect(textOf(issue)).toMatch(/Possible cause.*unit file/s);
    await reply(issue, "No.", { outcome: "failed", ...SECOND, fix: "Reboot." });
    expect(textOf(issue)).toMatch(/^\*\*Update: the error is still there/);
    expect(textOf(issue)).not.toMatch(/Reboot|(Likely|Possible) cause/);
    await expectRest(issue);
  });

  it("may confirm the second remedy", async () => {
    const { open, reply } = await start({ opinion: FIRST });
    const issue = await open(NVCC);
    await reply(issue, "Same error.", { outcome: "failed", ...SECOND });
    await reply(issue, "The unit file was it!", { outcome: "fixed-by-advice" });
    expect([issue.labels, textOf(issue)]).toEqual([BLAMED, expect.stringMatching(/fix worked.*unit file/s)]);
  });

  it.each([
    ["without `write`", "", false],
    ["once a maintainer has joined", WRITE, true],
  ])("get no second remedy %s", async (_, config, joins) => {
    const { open, reply } = await start({ opinion: { ...FIRST, fits: true } }, config);
    const issue = await open(NVCC);
    if (joins) issue.comment("lead", "Let me look.");
    await reply(issue, "Same error.", { outcome: "failed", ...SECOND });
    expect(textOf(issue)).not.toMatch(/unit file|(Likely|Possible) cause/);
    expect(issue.labels.filter((label) => BLAMED.includes(label))).toEqual([]);
  });

  it("that paste a new crash end the close suggestion, though the model hears only the thanks", async () => {
    const { open, reply } = await start({ opinion: FIRST });
    const issue = await open(NVCC);
    expect(issue.labels).toEqual(BLAMED);
    for (const body of [FIXED_BUT_CRASHES, SEGFAULT]) {
      await reply(issue, body, { outcome: "fixed-by-advice", ...SECOND });
      expect([issue.labels.includes(BLAMED[1]), textOf(issue)]).toEqual([
        false,
        expect.stringContaining("different failure"),
      ]);
    }
  });
});

describe("screenshots", () => {
  const READS = {
    transcript: { transcript: `$ widget serve\n${LEAK}\nsh: 1: nvcc: not found` },
    opinion: { fits: true, sure: 1 },
  };
  const imagesIn = ({ body }) => body.messages[1].content.filter?.(({ type }) => type === "image_url") ?? [];

  it("are read once, three at most, and their text is masked, matched and never closed on", async () => {
    const { open, picture, server, expectRest } = await start(READS);
    const issue = await open(`It crashes:\n${[1, 2, 3, 4].map((digit) => picture(digit)).join("\n")}`);
    expect(imagesIn(server.requests[0])).toEqual(
      Array(3).fill({ type: "image_url", image_url: { url: `data:image/png;base64,${PNG.toString("base64")}` } }),
    );
    expect(textOf(issue)).toMatch(/revoke.*Likely cause.*nvcc: not found.*from the screenshot.*CUDA toolkit/s);
    expect(JSON.stringify([issue.comments, server.requests[1]])).not.toContain(LEAK.slice(-20));
    expect([issue.labels, server.requests.length]).toEqual([["triage: environment"], 2]);
    await expectRest(issue);
  });

  it("leave the comment and its marker when the reporter removes them", async () => {
    const { open, picture, run } = await start(READS);
    const issue = await open(`It crashes:\n${picture(1)}`);
    issue.edit({ body: "It crashes." });
    await run(issue);
    expect(issue.comments[0].body).not.toMatch(/not found|widget serve/);
  });

  it("in a reply are read too, and a private repository's come through their signed addresses", async () => {
    const { open, picture, github, reply } = await start(READS);
    const issue = await open("Nothing happens.");
    github.privatePictures = true;
    await reply(issue, `Here it is:\n${picture(1)}`);
    expect(textOf(issue)).toContain("nvcc: not found");
    expect(github.requests.filter(({ path }) => path.includes(UUID)).map(({ login }) => login)).toEqual([null, null]);
  });

  it.each([
    ["without `write`", "", PNG],
    ["when they are turned off", "model: { write: true, screenshots: false }", PNG],
    ["if the bytes are no picture", WRITE, Buffer.from("<svg/>")],
  ])("are not sent %s", async (_, config, bytes) => {
    const { open, picture, server } = await start(READS, config);
    const issue = await open(`It crashes with this error:\n${picture(1, bytes)}`);
    expect(server.requests.flatMap(imagesIn)).toEqual([]);
    expect(textOf(issue)).toContain("paste the error as text");
  });

  it("are not fetched beside a usable log, or from another host", async () => {
    const { open, picture, server, github } = await start(READS);
    const elsewhere = await startModel(fails(500));
    await open(`${NVCC}\n${picture(1)}`);
    await open(`It crashes with this error:\n![a](${elsewhere.url}/assets/${UUID}1)`);
    expect([server.requests.flatMap(imagesIn), elsewhere.requests]).toEqual([[], []]);
    expect(github.requests.filter(({ path }) => path.includes(UUID))).toEqual([]);
  });

  it.each([
    fails(400, "This model does not support image input"),
    fails(500, "image input is not supported"),
    fails(422),
  ])("that the server refuses lead to the request for text (%#)", async (refusal) => {
    const { open, picture, server, expectRest } = await start({});
    server.answer = (request) => (Array.isArray(request.body.messages.at(-1).content) ? refusal : byKind({})(request));
    const issue = await open(`It crashes with this error:\n${picture(1)}`);
    expect([textOf(issue), issue.labels]).toEqual([
      expect.stringContaining("paste the error as text"),
      ["triage: needs-info"],
    ]);
    await expectRest(issue);
  });

  it("are read by the built Action", async () => {
    const { github, repo, picture, server } = await start(READS);
    const issue = repo.openIssue({ body: picture(1) });
    await runAction(github, issue.opened(), { inputs: { "model-url": server.url, model: "large" } });
    expect(textOf(issue)).toMatch(/from the screenshot.*`large`/s);
  });

  it("are read by the App, which also writes the advice", async () => {
    const server = await startModel(byKind({ ...READS, opinion: FIRST }));
    const { start: startApp, github } = await setUp();
    const app = await startApp({ TRIAGE_MODEL_URL: server.url, TRIAGE_MODEL: "large" });
    const repo = github.addRepo("acme/other", { files: { [CONFIG]: WRITE } });
    const issue = await app.triage(repo, { body: `![a](${github.addPicture(`${UUID}1`, PNG)})` });
    expect(issue.comments[0].body).toMatch(/from the screenshot.*cuda-toolkit/s);
  });

  it("are read from a file by `diagnose`, which says what that needs", async () => {
    const server = await startModel(byKind(READS));
    const path = folderWith({ shot: PNG, "c.yml": WRITE });
    const diagnose = (...flags) => runCli(["diagnose", path("shot"), "--format", "json", ...server.flags, ...flags]);
    expect(await diagnose()).toMatchObject({ status: 2, stderr: expect.stringContaining("write: true") });
    expect(JSON.parse((await diagnose("--config", path("c.yml"))).stdout)).toMatchObject({
      suggestClose: false,
      findings: [{ source: "screenshot", signature: "toolchain/nvcc-missing" }],
    });
  });
});

describe("a model that leaves fields out", () => {
  it("offers its second remedy only when the reply says that the first has failed", async () => {
    const { open, reply } = await start({ opinion: FIRST });
    const [failed, waiting] = [await open(NVCC), await open(NVCC)];
    await reply(failed, "I still get the same error. It runs as a service.", SECOND);
    await reply(waiting, "I will try that tomorrow.", SECOND);
    expect(textOf(failed)).toContain(SECOND.fix);
    expect(textOf(waiting)).not.toContain(SECOND.fix);
  });

  it.each([
    ["It crashes when I train. Please help", {}, ["triage: needs-info"]],
    ["It crashes when I train. Please help", { question: null }, []],
    ["It crashes on a CPU. Is that expected?", {}, []],
    ["It crashes when I train.\n\nMy command:\n```\nwidget train --fast\n```", {}, []],
  ])("has the bot ask for the log of a bare report alone: %j, %j", async (body, opinion, labels) => {
    const { open } = await start({ opinion });
    expect((await open(body)).labels).toEqual(labels);
  });
});

it("does not send a closed issue to the model, and drops what it wrote of a removed line", async () => {
  const { open, run, server } = await start({ opinion: { ...FIRST, cause: "The private folder lacks it." } });
  const issue = await open("```\n/home/private/go.sh: line 3: nvcc: command not found\n```");
  issue.close("lead");
  issue.edit({ body: issue.body.replace("private", "me") });
  await run(issue);
  expect(issue.comments[0].body).not.toContain("private");
  expect(server.requests).toHaveLength(1);
});
