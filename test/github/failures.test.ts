import { describe, expect, it } from "vitest";
import { GitHubError } from "../../src/github/api/error.js";
import { ACTIONS_BOT } from "../fake-github/server.js";
import { BLAMED, CONFIG, commentsBy, LEAK, NVCC, OWN_BUG, ROLES, startScene } from "./scene.js";

const stateOf = (issue, login = ACTIONS_BOT) => ({
  labels: issue.labels.toSorted(),
  comments: commentsBy(issue, login).map(({ body }) => body),
});

/** Each gives an issue one run short of rest. */
const THREADS = {
  "a new issue": { body: NVCC, labels: BLAMED },
  "a withdrawal": {
    body: NVCC,
    next: (issue) => issue.comment("reporter", OWN_BUG),
    labels: ["Store", "triage: project"],
  },
  "a withdrawal with a personal token": {
    login: "lead",
    body: NVCC,
    next: (issue) => issue.edit({ body: "" }),
    labels: [],
  },
  "a retraction": { body: NVCC, next: (issue) => issue.comment("lead", "/triage wrong"), labels: [] },
  "a removed verdict": { body: NVCC, next: (issue) => issue.removeLabel(BLAMED[0], "lead"), labels: [] },
  "a component that changes": {
    body: `${OWN_BUG}\n${LEAK}`,
    next: (issue) => issue.edit({ body: NVCC }),
    labels: BLAMED,
  },
  "a late comment": {
    body: OWN_BUG,
    next: (issue) => issue.comment("reporter", LEAK),
    labels: ["Store", "triage: project"],
  },
};

const FAULTS = [
  { status: 502 },
  { connection: "reset", after: true },
  // Nothing is retried after this one, so it stands for a run that is killed.
  { status: 401, after: true },
];

describe("a failure at each request", () => {
  it.each(Object.entries(THREADS))(
    "of %s is made good by the next run",
    async (_, { login = ACTIONS_BOT, ...story }) => {
      const { github, run } = await startScene({ login, client: { retries: 0 } });
      const prepare = async () => {
        const files = { [CONFIG]: "components: { widget/store: Store }" };
        const issue = github.addRepo("acme/widget", { files, roles: ROLES }).openIssue({ body: story.body });
        if (story.next) await run(issue);
        story.next?.(issue);
        github.requests.length = 0;
        return issue;
      };
      const clean = await prepare();
      await run(clean);
      const count = github.requests.length;
      const wanted = stateOf(clean, login);
      expect(wanted).toEqual({ labels: story.labels, comments: [expect.any(String)] });
      const firstWrite = github.requests.findIndex(({ method, path }) => method !== "GET" && path !== "/graphql");

      for (let index = 0; index < count; index++) {
        // A read has no effect to come before or after.
        for (const fault of index < firstWrite ? FAULTS.slice(0, 1) : FAULTS) {
          const issue = await prepare();
          github.fail({ ...fault, when: () => github.requests.length === index + 1 });
          await run(issue).catch((error) => expect(error).toBeInstanceOf(GitHubError));
          expect(github.requests[index].status).toBe(fault.status ?? 0);
          await run(issue);
          expect(stateOf(issue, login), `request ${index}, ${JSON.stringify(fault)}`).toEqual(wanted);
        }
      }
    },
  );
});

describe("within one run", () => {
  it.each([{}, { after: true }, { after: true, connection: "hang" }])(
    "a comment that fails with %j is posted once",
    async (fault) => {
      const { github, triaged } = await startScene({ client: { timeoutMs: 2000 } });
      github.fail({ when: /^POST .*comments$/, ...fault });
      expect(stateOf(await triaged())).toEqual({ labels: BLAMED, comments: [expect.any(String)] });
    },
  );

  it("every other request survives a 502 after its effect", async () => {
    const { github, triaged } = await startScene();
    const seen = new Set();
    const isFirstTry = ({ method, path, body }) => seen.size < seen.add(`${method} ${path} ${body.name}`).size;
    github.fail({ when: isFirstTry, after: true, times: Infinity });
    expect(stateOf(await triaged())).toEqual({ labels: BLAMED, comments: [expect.any(String)] });
  });

  it("no label is added while the comment cannot be posted", async () => {
    const { github, repo, run } = await startScene();
    github.fail({ when: /^POST .*comments$/, times: Infinity });
    const issue = repo.openIssue({ body: NVCC });
    await expect(run(issue)).rejects.toMatchObject({ retryable: true, status: 502 });
    expect(issue.labels).toEqual([]);
  });

  it("a 404 for a write to an issue that is still there is an error", async () => {
    const { github, triaged } = await startScene();
    github.fail({ when: /^POST .*comments$/, status: 404 });
    await expect(triaged()).rejects.toMatchObject({ fault: "not-found", retryable: false });
  });

  it("an answer of the wrong shape is named", async () => {
    const { github, triaged } = await startScene();
    github.fail({ when: /comments$/, status: 200, json: [{ id: "one" }] });
    await expect(triaged()).rejects.toThrow(/comments is not as documented at 0\.id/);
  });

  it("labels that a failed run owed are added although a maintainer has replied since", async () => {
    const { github, repo, run } = await startScene({ client: { retries: 0 } });
    const issue = repo.openIssue({ body: NVCC });
    github.fail({ when: /^POST .*1\/labels$/ });
    await expect(run(issue)).rejects.toThrow("502");
    issue.comment("lead", "Agreed.");
    await run(issue);
    expect(issue.labels).toEqual(BLAMED);
  });
});
