import { expect, it } from "vitest";
import { fromJsonl, run } from "../cli/run.js";
import { CONFIG, failure, startScene } from "../github/scene.js";

const day = (number) => `2026-03-${String(number).padStart(2, "0")}T00:00:00Z`;
const row = (number, fields = {}) => ({
  number,
  url: `https://github.com/acme/widget/issues/${number}`,
  title: "It crashes",
  body: failure(),
  author: { login: "ann" },
  createdAt: day(number),
  state: "OPEN",
  ...fields,
});
const resultsOf = ({ stdout }) => fromJsonl(stdout);
const scan = async (...rows) =>
  resultsOf(await run(["scan", "--input", "-", "--format", "jsonl"], { stdin: JSON.stringify(rows) }));

it("links what an earlier issue had to show at the time, and nothing that came later", async () => {
  const url = "https://github.com/acme/widget/issues/1#issuecomment-9";
  const first = row(1, {
    ...{ state: "CLOSED", stateReason: "COMPLETED", closedAt: day(5) },
    closedByPullRequestsReferences: [
      { number: 8, url: "https://github.com/other/thing/pull/8" },
      { number: 50, url: "https://github.com/acme/widget/pull/50" },
    ],
    comments: [
      { author: { login: "lead" }, authorAssociation: "MEMBER", body: "Use `--fill`.", url, createdAt: day(3) },
    ],
  });
  const [old, before, between, after] = await scan(first, row(2), row(4), row(6));
  expect(old.issue).toMatchObject({ closedBy: "pull request #50", resolution: { answer: { by: "maintainer", url } } });
  expect(before.comment).toContain("#1 (open).** The discussion");
  expect(between.comment).toContain(`#1 has [a maintainer's answer](${url}).`);
  expect(after.comment).toContain("#1 was fixed by #50 and has");
});

it("follows a duplicate to an original that the file lacks", async () => {
  const duplicate = row(7, { state: "CLOSED", thread: [{ role: "maintainer", body: "Duplicate of #3" }] });
  expect((await scan(duplicate, row(8)))[1].comment).toContain("reported in #3.**");
});

it("raises a burst on reports of one error that differ by a trailing word", async () => {
  const rows = ["", " yet", "", " here"].map((ending, at) =>
    row(at + 1, {
      body: `~~~\nRuntimeError: the paper feeder was never calibrated${ending}\n~~~`,
      author: { login: `user${at}` },
      createdAt: new Date(Date.UTC(2026, 2, 1, 8 * at)).toJSON(),
    }),
  );
  const results = await scan(...rows);
  expect(results.map(({ related }) => related)).toEqual([[], [1], [2, 1], [3, 1]]);
  expect(results.map(({ labels }) => labels.includes("triage: possible-regression"))).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

async function repository() {
  const { github, repo } = await startScene({ files: { [CONFIG]: "brief: true", "widget/store/pool.py": "" } });
  const merge = "b".repeat(40);
  repo.addTag("v1.2.0");
  github.advanceClock(60);
  repo.openIssue({ body: failure() }).close("lead", { pullRequest: 50, merge });
  repo.addTag("v1.3.0", { commits: [merge] });
  github.advanceClock(60);
  for (let count = 0; count < 3; count++)
    repo.openIssue({ body: `I am on widget 1.2.0.\n\n${failure({ noise: 80 })}` });
  github.advanceClock(60);
  repo.addTag("v1.4.0", { commits: [merge] });
  const env = { GITHUB_API_URL: github.url, GITHUB_TOKEN: "secret" };
  return { github, scan: () => run(["scan", "--repo", "acme/widget", "--format", "jsonl"], { env }) };
}

it("asks a repository each thing once, and shows its releases as they stood", async () => {
  const { github, scan } = await repository();
  const results = resultsOf(await scan());
  expect(results[0].comment).toMatch(/blob\/v1.2.0[\s\S]*latest release is `v1.3.0`[\s\S]*upgrade to `v1.3.0`/);
  expect(results.at(-1).issue.resolution.fix.name).toBe("#50");
  expect(github.requests.filter(({ path }) => /graphql|compare|trees\/v/.test(path))).toHaveLength(4);
});

it("goes on without GraphQL, and says so once", async () => {
  const { github, scan } = await repository();
  github.fail({ when: /graphql/, status: 401, times: Infinity });
  const outcome = await scan();
  expect(resultsOf(outcome)[0].related).toEqual([3, 2, 1]);
  expect(outcome.stderr.match(/Could not look up the releases/g)).toHaveLength(1);
});
