import { expect, it } from "vitest";
import { all } from "../../../src/github/api/request.js";
import { closedBy, listIssues } from "../../../src/github/read/list.js";
import { startScene } from "../scene.js";

const numbers = async (issues) => (await all(issues)).map(({ number }) => number);

it("lists 2,000 issues newest first, and reports the rate limit that it waits out", async () => {
  const reported = [];
  const client = { maxWaitMs: Infinity, onWait: (wait) => reported.push(wait) };
  const { github, repo, octokit } = await startScene({ client });
  for (let index = 0; index < 2000; index++) repo.openIssue();
  github.fail({ when: ({ query }) => query.get("after") === "c700", status: 429, headers: { "retry-after": "3000" } });
  expect(await numbers(listIssues(octokit, "acme/widget"))).toEqual([...repo.issues.keys()].reverse());
  expect(reported).toEqual([{ reason: "rate-limit", milliseconds: 3_000_000 }]);
});

it("fetches no page beyond the limit", async () => {
  const { github, repo, octokit } = await startScene();
  for (let index = 0; index < 250; index++) repo.openIssue();
  expect(await numbers(listIssues(octokit, "acme/widget", { limit: 100 }))).toHaveLength(100);
  expect(github.requests).toHaveLength(1);
});

it.each([
  [{}, [3, 1]],
  [{ state: "all" }, [3, 2, 1]],
  [{ state: "closed" }, [2]],
  [{ since: "2024-02-15T00:00:00Z", state: "all" }, [3, 2]],
  [{ labels: ["bug", "gpu"], state: "all" }, [2]],
  [{ limit: 1 }, [3]],
  [{ limit: 0 }, []],
])("filters by %j, without pull requests", async (filter, expected) => {
  const { repo, octokit } = await startScene();
  repo.openIssue({ createdAt: "2024-01-01T00:00:00Z" });
  repo.openIssue({ createdAt: "2024-02-01T00:00:00Z", state: "closed", labels: ["bug", "gpu"] });
  repo.openIssue({ createdAt: "2024-03-01T00:00:00Z", labels: ["bug"] });
  repo.openIssue({ pullRequest: true });
  expect(await numbers(listIssues(octokit, "acme/widget", filter))).toEqual(expected);
});

it.each([
  ["a commit", (issue) => issue.close("lead", { commit: "0123456789abcdef" }), { kind: "commit", name: "0123456" }],
  ["a pull request", (issue) => issue.close("lead", { pullRequest: 12 }), { kind: "pull-request", name: "#12" }],
  ["hand", (issue) => issue.close("lead"), null],
  ["hand, long after a merge", (issue) => [issue.mentionIn(3, "2020-01-01T00:00:00Z"), issue.close("lead")], null],
  ["hand, with a pull request unmerged", (issue) => [issue.mentionIn(3, null), issue.close("lead")], null],
  [
    "hand, as another repository's pull request merged",
    (issue) => [issue.close("lead"), issue.mentionIn(3, issue.closedAt, "other/widget")],
    null,
  ],
  [
    "hand as not planned, as a pull request merged",
    (issue) => issue.close("lead", { pullRequest: 12, reason: "not_planned" }),
    null,
  ],
  ["a commit, and reopened", (issue) => [issue.close("lead", { commit: "0123456" }), issue.reopen("lead")], null],
])("tells an issue that was closed by %s", async (_, act, expected) => {
  const { repo, octokit } = await startScene();
  act(repo.openIssue());
  expect(await closedBy(octokit, { repo: "acme/widget", number: 1 })).toEqual(expected);
});
