// A run that could not read everything must not change a verdict that was made from more.
import { describe, expect, it, vi } from "vitest";
import { createSettings } from "../../src/config/settings.js";
import { GitHubError } from "../../src/github/api/error.js";
import { applyBackfill, previewBackfill } from "../../src/github/backfill.js";
import { createModel } from "../../src/model/client.js";
import { APP_BOT } from "../fake-github/server.js";
import { BLAMED, CONFIG, commentsBy, LEAK, NVCC, OWN_BUG, SCREENSHOT, startScene } from "../github/scene.js";
import { says, startModel } from "../model/stand-in.js";

// A download's retries need not take their time here.
vi.mock("node:timers/promises", async (original) => ({ ...(await original()), setTimeout: async () => {} }));

const GIST = "0123456789abcdef0123";
const DOWNLOADS = /user-attachments/;

function attach({ github }, text, name = "server.log") {
  github.route(`GET /user-attachments/files/1/${name}`, () => ({ raw: text }));
  return `[${name}](${github.url}/user-attachments/files/1/${name})`;
}

function gist({ github }, first, second) {
  const file = (content) => ({ raw_url: github.url, content });
  github.route(`GET /gists/${GIST}`, () => ({ json: { files: { "a.log": file(first), "b.log": file(second) } } }));
  github.route(`GET /gist/someone/${GIST}/raw`, () => ({ raw: first }));
  return `${github.url}/gist/someone/${GIST}`;
}

/** Two reports that only search finds, behind a page of newer issues. */
function hiddenBurst({ repo }) {
  for (const author of ["first", "second"]) repo.openIssue({ body: NVCC, author });
  for (let index = 0; index < 100; index++) repo.openIssue({ pullRequest: true });
  return NVCC;
}

async function open(scene, body, ...replies) {
  const issue = await scene.triaged(body);
  for (const [author, text] of replies) {
    issue.comment(author, text);
    await scene.run(issue);
  }
  return issue;
}

/** Each gives an issue at rest, and the labels that it has by then. */
const THREADS = {
  "blame that an attachment withdrew": [
    (scene) => open(scene, NVCC, ["reporter", attach(scene, OWN_BUG)]),
    ["triage: project"],
  ],
  "blame from an attachment": [(scene) => open(scene, attach(scene, NVCC)), BLAMED],
  "blame from an attachment, and a maintainer's reply": [
    (scene) => open(scene, attach(scene, NVCC), ["lead", "Yes."]),
    BLAMED,
  ],
  "blame that an attachment repeats": [(scene) => open(scene, `${NVCC}\n${attach(scene, NVCC)}`), BLAMED],
  "a silent label from an attachment": [(scene) => open(scene, attach(scene, OWN_BUG)), ["triage: project"]],
  "a gist whose second file clears the reporter": [
    (scene) => open(scene, gist(scene, NVCC, OWN_BUG)),
    ["triage: project"],
  ],
  "a burst": [(scene) => open(scene, hiddenBurst(scene)), ["triage: unclassified", "triage: possible-regression"]],
  "a link to an earlier issue": [
    (scene) => scene.repo.openIssue({ body: OWN_BUG, author: "first" }) && open(scene, OWN_BUG),
    ["triage: project"],
  ],
  "a deleted comment": [
    async (scene) => {
      const issue = await open(scene, NVCC);
      return issue.deleteComment(issue.comments[0], "lead") && issue;
    },
    BLAMED,
  ],
};

const FAULTS = [
  { status: 503 },
  { connection: "reset" },
  { status: 403, json: { message: "API rate limit exceeded" }, headers: { "retry-after": "0" } },
  { status: 403 },
];
const GRAPHQL_FAULT = { status: 200, json: { errors: [{ type: "RATE_LIMITED", message: "API rate limit exceeded" }] } };

describe("a fault in each read, and in all the optional ones at once", () => {
  it.each(Object.entries(THREADS))("changes nothing after %s", async (_, [stage, labels]) => {
    const scene = await startScene({ login: APP_BOT, client: { retries: 0 } });
    const { github, run } = scene;
    const issue = await stage(scene);
    expect(issue.labels).toEqual(labels);
    issue.comment("reporter", "Any news?");
    await run(issue);
    github.requests.length = 0;
    await run(issue);
    const paths = new Set(github.requests.map(({ path }) => path));
    const isOptional = (path) => /^\/(?:search|gist|user-attachments)|\/issues$/.test(path);

    for (const fails of [...[...paths].map((path) => (other) => other === path), isOptional]) {
      for (const fault of fails("/graphql") ? [...FAULTS, GRAPHQL_FAULT] : FAULTS) {
        github.requests.length = 0;
        github.fail({ ...fault, when: ({ path }) => fails(path), times: Infinity });
        await run(issue).catch((error) => expect(error).toBeInstanceOf(GitHubError));
        github.clearFaults();
        const hit = github.requests.filter(({ path }) => fails(path)).map(({ path }) => path);
        expect(hit).not.toEqual([]);
        expect(github.writes(), `${hit}: ${JSON.stringify(fault)}`).toEqual([]);
      }
    }
  });
});

describe("with a model, a fault in it and in each optional read", () => {
  const OPINIONS = { "blame from an attachment": says(0.55), "a silent label from an attachment": says(0.1) };

  it.each(Object.entries(THREADS))("changes nothing after %s", async (story, [stage]) => {
    const scene = await startScene({ login: APP_BOT, client: { retries: 0 } });
    const server = await startModel(OPINIONS[story] ?? says(0.7));
    const model = createModel({ url: server.url, model: "small" });
    const run = (issue) => scene.run(issue, { model });
    const triaged = async (body) => {
      const issue = scene.repo.openIssue({ body });
      return (await run(issue)) && issue;
    };
    const issue = await stage({ ...scene, run, triaged });
    issue.comment("reporter", "Any news?");
    await run(issue);
    const asked = server.requests.length;
    expect(asked).toBeGreaterThan(0);

    scene.github.requests.length = 0;
    for (const when of [DOWNLOADS, /gist/, /search/, /graphql/]) {
      for (const answer of [{ status: 503 }, says(0), says(1)]) {
        server.answer = answer;
        scene.github.fail({ when, status: 503, times: Infinity });
        await run(issue).catch((error) => expect(error).toBeInstanceOf(GitHubError));
        scene.github.clearFaults();
        expect(scene.github.writes(), `${when}: ${JSON.stringify(answer)}`).toEqual([]);
      }
    }
    expect(server.requests).toHaveLength(asked);
  });
});

describe("while an attachment cannot be read", () => {
  async function outage(first, status = 503) {
    const scene = await startScene();
    const issue = await THREADS[first][0](scene);
    scene.github.fail({ when: DOWNLOADS, status, times: Infinity });
    return { ...scene, issue };
  }

  it("the run gives the standing verdict, and says that it is unfinished", async () => {
    const { run, issue } = await outage("blame from an attachment");
    expect(await run(issue)).toMatchObject({
      result: { verdict: "environment", suggestClose: true, labels: BLAMED },
      warnings: [{ data: { source: "server.log", reason: expect.stringContaining("503") } }],
      unfinished: true,
    });
  });

  it.each([
    ["`/triage wrong`", (issue) => issue.comment("lead", "/triage wrong"), []],
    ["an assignment", (issue) => issue.assign("lead"), []],
    ["another failure", (issue) => issue.comment("reporter", OWN_BUG), []],
  ])("%s still takes effect", async (_, act, labels) => {
    const { run, issue } = await outage("blame from an attachment");
    act(issue);
    await run(issue);
    expect(issue.labels).toEqual(labels);
  });

  describe.each([404, 503])("with status %d", (status) => {
    it.each(["I still get the same error.", "Hm, no."])("the reply %j takes the blame back", async (reply) => {
      const { run, issue } = await outage("blame from an attachment", status);
      issue.comment("reporter", reply);
      await run(issue);
      expect(issue.labels).toEqual([]);
      expect(commentsBy(issue)[0].body).not.toMatch(/can be closed|Likely cause/);
      expect((await run(issue)).writes).toEqual([]);
    });

    it("a reply takes back blame whose comment was deleted", async () => {
      const { run, issue } = await outage("blame from an attachment", status);
      issue.deleteComment(issue.comments[0], "lead");
      issue.comment("reporter", "I still get the same error.");
      await run(issue);
      expect(issue.labels).toEqual([]);
    });
  });

  it("advice that a harmless reply took away comes back with the file", async () => {
    const { github, run, issue } = await outage("blame from an attachment");
    issue.comment("reporter", "Any news?");
    expect((await run(issue)).unfinished).toBe(true);
    github.clearFaults();
    await run(issue);
    expect(issue.labels).toContain("triage: environment");
    expect(commentsBy(issue)[0].body).toContain("Likely cause");
  });

  it.each([
    ["blame from an attachment", []],
    ["a silent label from an attachment", ["triage: project"]],
  ])("a secret is warned of, after %s", async (story, labels) => {
    const { run, issue } = await outage(story);
    issue.comment("reporter", LEAK);
    await run(issue);
    expect(commentsBy(issue)).toMatchObject([{ body: expect.stringContaining("[!WARNING]") }]);
    expect(issue.labels).toEqual(labels);
  });

  it("a new one ends the close suggestion, and is named until it is read", async () => {
    const scene = await startScene();
    const issue = await scene.triaged();
    scene.github.fail({ when: DOWNLOADS, status: 503, times: 3 });
    issue.comment("reporter", attach(scene, NVCC));
    await scene.run(issue);
    expect(issue.labels).toEqual(["triage: environment"]);
    expect(commentsBy(issue)[0].body).toContain("could not be read");
    await scene.run(issue);
    expect(commentsBy(issue)[0].body).not.toContain("could not be read");
  });

  it.each(["blame that an attachment withdrew", "blame from an attachment"])(
    "a 404 leaves %s as it is until `/triage`, and is not worth another run",
    async (story) => {
      const { run, issue } = await outage(story, 404);
      expect(await run(issue)).toMatchObject({ writes: [], unfinished: false });
      issue.comment("lead", "/triage");
      await run(issue);
      expect(commentsBy(issue)[0].body).toContain("private or has been deleted");
    },
  );

  it("one that never could be read does not hold the verdict", async () => {
    const scene = await startScene();
    const link = `[a.log](${scene.github.url}/user-attachments/files/1/a.log)`;
    const issue = await scene.triaged(`${NVCC}\n${link}`);
    issue.edit({ body: `${OWN_BUG}\n${link}` });
    await scene.run(issue);
    expect(issue.labels).toEqual(["triage: project"]);
  });
});

describe("while search fails", () => {
  it.each([
    [NVCC, OWN_BUG, ["triage: project"]],
    [SCREENSHOT, NVCC, BLAMED],
  ])("the reporter's new log is still diagnosed (%#)", async (body, reply, labels) => {
    const scene = await startScene();
    scene.github.fail({ when: /search/, status: 403, times: Infinity });
    expect((await open(scene, body, ["reporter", reply])).labels).toEqual(labels);
  });

  it("a link's quote still follows its source", async () => {
    const scene = await startScene();
    const issue = await THREADS["a link to an earlier issue"][0](scene);
    scene.github.fail({ when: /GET (\/search|.*\/issues$)/, status: 403, times: Infinity });
    issue.edit({ body: OWN_BUG.replace("primary_segment", "other_key") });
    await scene.run(issue);
    expect(commentsBy(issue)[0].body).not.toContain("primary_segment");
  });

  it("a burst stands without its label too", async () => {
    const scene = await startScene({ files: { [CONFIG]: "labels: { possible-regression: false }" } });
    const issue = await scene.triaged(hiddenBurst(scene));
    scene.github.fail({ when: /search/, status: 200, json: { items: [], incomplete_results: true } });
    expect(await scene.run(issue)).toMatchObject({ writes: [], result: { verdict: "unknown" } });
  });

  it("no closing is suggested where the listing is too short to rule a burst out", async () => {
    const scene = await startScene();
    scene.github.fail({ when: /search/, status: 403 });
    expect((await scene.triaged(hiddenBurst(scene))).labels).not.toContain("triage: suggest-close");
  });
});

it("paces a backfill's searches, and so sees a burst in every issue", async () => {
  const scene = await startScene({ client: { sleep: async (ms) => scene.github.advanceClock(ms / 1000) } });
  const { github, repo, octokit } = scene;
  const issues = Array.from({ length: 32 }, (_, index) => repo.openIssue({ body: NVCC, author: `user-${index}` }));
  hiddenBurst(scene);
  const settings = createSettings({ repo: "acme/widget" });
  await applyBackfill(octokit, await previewBackfill(octokit, "acme/widget", { settings }), { settings });
  expect(issues.filter(({ labels }) => !labels.includes("triage: possible-regression"))).toEqual([]);
  expect(github.requests.filter(({ status }) => status === 403)).toEqual([]);
});
