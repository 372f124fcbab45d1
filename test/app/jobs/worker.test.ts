import { expect, it } from "vitest";
import { botComments, installationOf, PRIVATE_KEY, REPORT, SECRET } from "../fake-app.js";
import { setUp } from "../in-process.js";
import { get, until } from "../processes.js";

const CONFIG = ".github/traceback-triage.yml";
const labelled = (name) => `version: 1\nlabels:\n  environment: ${name}\n`;

it("triages an issue, here on Enterprise Server, and counts the verdict and its retraction once each", async () => {
  const { github, start } = await setUp({ basePath: "/api/v3" });
  const app = await start({ GITHUB_API_URL: "", GHE_HOST: new URL(github.url).host, GHE_PROTOCOL: "http" });
  const issue = await app.triage();
  expect(issue.comments).toMatchObject([{ body: expect.stringContaining("nvcc") }]);
  expect(issue.labels).toContain("triage: environment");
  for (const event of [() => issue.opened(), () => issue.comment("maya", "/triage wrong"), () => issue.opened()]) {
    await app.deliver(event());
    await app.idle();
  }
  expect(issue.labels).toEqual([]);
  expect(await app.metric('verdicts_total{verdict="environment"}')).toBe(1);
  expect(await app.metric("retractions_total")).toBe(1);
  expect(await app.metric("latency_seconds_count")).toBe(4);
  expect(github.requests.filter(({ path }) => path.endsWith("/access_tokens"))).toHaveLength(1);
});

it("acts on an edit that arrives during the issue's run", async () => {
  const { repo, start, holdComments } = await setUp();
  const app = await start();
  const issue = repo.openIssue({ title: "A question", body: "Log to follow." });
  const gate = holdComments(issue);
  await app.deliver(issue.opened());
  await until(() => gate.reached, "the run");
  await app.deliver(issue.edit(REPORT));
  gate.open();
  await app.idle();
  expect(botComments(issue)).toBe(1);
});

it("takes config from the repository, else from the organisation, and keeps a broken one to itself", async () => {
  const { github, repo, start } = await setUp();
  github.addRepo("acme/.github", { files: { [CONFIG]: labelled("from-org") } });
  const own = github.addRepo("acme/own", { files: { [CONFIG]: labelled("from-repo") } });
  const broken = github.addRepo("acme/broken", { files: { [CONFIG]: "version: 1\nlabels: [" } });
  const app = await start();
  expect((await app.triage(broken)).labels).toEqual([]);
  expect((await app.triage(repo)).labels).toContain("from-org");
  expect((await app.triage(own)).labels).toContain("from-repo");
  const cause = expect.stringContaining(`${CONFIG}:2`);
  expect(app.lines).toContainEqual(expect.objectContaining({ level: "warn", repo: "acme/broken", cause }));
});

it("keeps a repository's signatures to itself, even one that would stall a backtracking engine", async () => {
  const { github, repo, start } = await setUp();
  const signature = [
    "version: 1",
    "id: acme/jammed",
    "title: The queue is jammed",
    "kind: environment",
    "patterns: ['jammed (a+)+$']",
    "cause: It is jammed.",
    "check: Look at it.",
    "fix: Unjam it.",
    "examples: { match: ['RuntimeError: jammed aaa'] }",
  ].join("\n");
  const own = github.addRepo("acme/own", { files: { ".github/traceback-triage/jammed.yml": signature } });
  const app = await start();
  const report = (tail) => ({ body: `\`\`\`\nRuntimeError: jammed ${"a".repeat(200)}${tail}\n\`\`\`` });
  const issues = [
    await app.triage(own, report("!")),
    await app.triage(own, report("")),
    await app.triage(repo, report("")),
  ];
  expect(app.lines.filter(({ level }) => level === "warn")).toEqual([]);
  expect(issues.map((issue) => issue.comments.some(({ body }) => body.includes("Unjam")))).toEqual([
    false,
    true,
    false,
  ]);
});

it.each([
  ["3600", "before"],
  ["0.001", "after"],
])("with settings kept for %s s, a changed config gives the label %s", async (seconds, label) => {
  const { repo, start } = await setUp();
  const app = await start({ TRACEBACK_TRIAGE_SETTINGS_SECONDS: seconds });
  repo.files[CONFIG] = labelled("before");
  await app.triage();
  repo.files[CONFIG] = labelled("after");
  expect((await app.triage()).labels).toContain(label);
});

it("lets other installations work while one is rate-limited, and asks nothing more for that one", async () => {
  const { github, repo, start } = await setUp();
  const other = github.addRepo("other/tool", { installation: 2 }).openIssue(REPORT);
  const app = await start({ TRACEBACK_TRIAGE_CONCURRENCY: "1" });
  const spent = (request) => installationOf(request) === 1;
  github.fail({ when: spent, times: Infinity, status: 429, headers: { "retry-after": "3000" } });
  const issues = [repo.openIssue(REPORT), repo.openIssue(REPORT), repo.openIssue(REPORT), other];
  for (const issue of issues) await app.deliver(issue.opened());
  await until(() => other.labels.length > 0, "the other installation's issue");
  expect(await app.metric('queue_depth{state="delayed"}')).toBe(3);
  expect(await app.metric('jobs_total{outcome="rate_limited"}')).toBe(1);
});

it("paces each installation's writes on their own", async () => {
  const { github, repo, start } = await setUp();
  const other = github.addRepo("other/tool", { installation: 2 });
  const app = await start({ TRACEBACK_TRIAGE_WRITE_INTERVAL_MS: "3600000" });
  for (const where of [repo, repo, other]) await app.deliver(where.openIssue(REPORT).opened());
  await until(() => github.writes().some((write) => write.includes("other/tool")), "the other installation's write");
  await until(() => github.writes().length > 1, "the first installation's write");
  expect(github.writes()).toHaveLength(2);
});

it.each([
  ["a short rate limit", { when: /comments/, status: 403, headers: { "retry-after": "0.05" } }],
  ["a revoked token", { when: /comments/, status: 401 }],
  ["a comment that was created although the answer was 502", { when: /POST .*comments/, after: true }],
  ["a token that cannot be had at first", { when: /access_tokens/, status: 403 }],
])("gets past %s", async (_, fault) => {
  const { github, repo, start } = await setUp();
  github.fail(fault);
  const issue = await (await start()).triage();
  expect([repo.commentOwners.size, issue.labels.length > 0]).toEqual([1, true]);
  if (fault.status === 401)
    expect(github.requests.filter(({ path }) => path.endsWith("/access_tokens"))).toHaveLength(2);
});

it("keeps issue text and secrets out of the log and the metrics", async () => {
  const { github, repo, start } = await setUp();
  const app = await start();
  github.fail({ when: /POST .*comments/, status: 422 });
  await app.triage(repo, { title: "PRIVATE-WORDS", body: REPORT.body.replace("/bin/sh", "PRIVATE-WORDS/sh") });
  expect(app.lines.slice(-2).map(({ msg }) => msg)).toEqual(["job failed and will be retried", "issue triaged"]);
  const told = JSON.stringify(app.lines) + (await get(app.port, "/metrics")).text;
  for (const secret of ["PRIVATE-WORDS", "not found", "installation-1", SECRET, PRIVATE_KEY.split("\n")[1]]) {
    expect(told).not.toContain(secret);
  }
});
