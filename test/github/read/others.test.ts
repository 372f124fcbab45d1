import { afterEach, beforeEach, expect, it } from "vitest";
import { createSettings } from "../../../src/config/settings.js";
import { diagnose } from "../../../src/diagnose/diagnose.js";
import { createOctokit } from "../../../src/github/api/client.js";
import { createIssueSearch, readOtherIssues } from "../../../src/github/read/others.js";
import { findRelated } from "../../../src/related/links.js";
import { diagnosis, unexplained } from "../../advice/examples.js";
import { startFakeGitHub } from "../../fake-github/server.js";

const settings = createSettings({ repo: "acme/rocket" });
const crash = (home, message = "stage separation needs a fairing_adapter") =>
  `\`\`\`\nTraceback (most recent call last):\n  File "${home}/rocket/stage.py", line 7, in separate\n    check()\nValueError: ${message}\n\`\`\``;
const found = diagnose({ title: "Crash", body: crash("/opt") }, settings.catalog, settings.project);

let github: Awaited<ReturnType<typeof startFakeGitHub>>;
let repo: ReturnType<typeof github.addRepo>;
beforeEach(async () => {
  github = await startFakeGitHub();
  repo = github.addRepo("acme/rocket");
});
afterEach(() => github.close());

const read = async (sought = found, using = settings) => {
  const octokit = createOctokit({ token: "t", baseUrl: github.url, sleep: async () => {} });
  const examine = async (report) => diagnose(report, using.catalog, using.project);
  const issue = { repo: "acme/rocket", number: 999, createdAt: github.now() };
  return (await readOtherIssues(createIssueSearch(octokit, issue, { diagnose: examine }), sought, using)).others;
};
const related = async () => findRelated(found, { others: await read() }).precedents.map(({ number }) => number);
const queries = () => github.requests.flatMap((request) => request.query.get("q") ?? []);
const saying = (...texts) => diagnosis(texts.map((text) => unexplained({ rootCause: { line: 1, text } })));

it("finds the same failure among recent issues and, by search, among old ones", async () => {
  repo.openIssue({ title: "Old", body: crash("/home/a"), state: "closed" });
  for (let n = 0; n < 100; n++) repo.openIssue({ title: "Other", body: null });
  repo.openIssue({ title: "A fix", body: crash("/home/b"), pullRequest: true });
  repo.openIssue({ title: "Alike", body: crash("/home/c", "stage ignition needs more fuel") });
  repo.openIssue({ title: "New", body: crash("/home/d") });
  expect(await related()).toEqual([104, 1]);
  expect(github.requests).toHaveLength(2);
});

it("finds by search an old report whose message lacks the last word", async () => {
  repo.openIssue({ title: "Old", body: crash("/home/a", "stage separation needs a fairing_adapter") });
  for (let n = 0; n < 100; n++) repo.openIssue({ title: "Other", body: null });
  const longer = saying("ValueError: stage separation needs a fairing_adapter first");
  expect(findRelated(longer, { others: await read(longer) }).precedents).toMatchObject([{ number: 1 }]);
});

it.each([
  [/search/, { status: 403, headers: { "retry-after": "60" } }, 2],
  [/search/, { status: 200, json: { odd: true } }, 2],
  [/repos/, { status: 502 }, 3],
])("carries on when %s fails, and retries only an outage", async (when, fault, requests) => {
  repo.openIssue({ title: "Same", body: crash("/home/a") });
  github.fail({ when, ...fault, times: Infinity });
  expect(await related()).toEqual([1]);
  expect(github.requests).toHaveLength(requests);
});

it("makes at most three requests", async () => {
  await read(saying(...["first", "second", "third", "fourth"].map((nth) => `the ${nth} stage broke off`)));
  expect(github.requests).toHaveLength(3);
});

it("asks nothing when there is nothing to look for", async () => {
  await read(diagnosis([unexplained({ rootCause: { line: 1, text: "Segmentation fault" } })]));
  await read(found, createSettings({ config: { path: "c.yml", text: "related-issues: false\nbursts: false" } }));
  expect(github.requests).toEqual([]);
});

it("keeps report text from steering the search", async () => {
  await read(
    saying(
      'bad" OR repo:private NOT is:pr /home/me/a.py 0x7f00',
      [..."abcdefgh"].map((letter) => letter.repeat(39)).join(" "),
    ),
  );
  expect(queries()[0]).toBe('repo:acme/rocket is:issue "bad" "repo" "private" "NOT"');
  expect(queries()[1].length).toBeLessThanOrEqual(256);
});
