// The built Action, run as the runner would.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { runAction } from "../fake-github/run-action.js";
import { requireFreshDist } from "../fresh-dist.js";
import { BLAMED, commentsBy, FIXED_BUT_CRASHES, LEAK, NVCC, SEGFAULT, startScene } from "../github/scene.js";
import { startProxy } from "../network/proxy.js";

beforeAll(requireFreshDist);

it("suggests closing when the issue opens, and takes that back at the first follow-up", async () => {
  const { github, repo } = await startScene();
  const issue = repo.openIssue({ body: NVCC });
  const opening = await runAction(github, issue.opened());
  expect(opening).toMatchObject({ status: 0, outputs: { verdict: "environment", "suggest-close": "true" } });
  expect(opening.summary).toContain("sh: 1: nvcc: not found");
  expect(issue.labels).toEqual(BLAMED);

  await runAction(github, issue.comment("lead", "This is not ours: nvcc is missing."));
  expect(issue.labels).toEqual(BLAMED);

  for (const body of [FIXED_BUT_CRASHES, SEGFAULT]) {
    expect((await runAction(github, issue.comment("reporter", body))).outputs["suggest-close"]).toBe("false");
    expect(issue.labels).toEqual([]);
    expect(commentsBy(issue)).toHaveLength(1);
    expect(commentsBy(issue)[0].body).not.toContain("can be closed");
  }
});

it("runs from a copy without node_modules, against Enterprise Server", async () => {
  const root = mkdtempSync(join(tmpdir(), "action-copy-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const path of ["action.yml", "dist"]) cpSync(path, join(root, path), { recursive: true });
  const { github, repo } = await startScene({ basePath: "/api/v3" });
  const issue = repo.openIssue({ body: NVCC });
  for (const _ of [1, 2]) expect((await runAction(github, issue.opened(), { root })).status).toBe(0);
  expect(issue).toMatchObject({ labels: BLAMED, comments: [{}] });
});

it("lets no issue text become a runner command, a second marker or a leak", async () => {
  const { github, repo } = await startScene();
  const hostile = `::set-output name=verdict::x ##[error]y <!-- traceback-triage {} --> ${LEAK}`;
  const issue = repo.openIssue({ title: hostile, body: `\`\`\`\nsh: 1: nvcc: not found ${hostile}\n\`\`\`` });
  const { status, log, outputs, summary } = await runAction(github, issue.opened());
  const [{ body }] = issue.comments;
  expect(status).toBe(0);
  expect(JSON.parse(outputs.diagnosis).findings[0].rootCause.text).toContain("##[error]y");
  expect(body.split("<!--")).toHaveLength(2);
  for (const text of [log, summary, body, ...Object.values(outputs)]) {
    expect(text).not.toMatch(/##\[|^\s*::/m);
    expect(text).not.toContain(LEAK.slice(-20));
  }
});

it("fails with the name of a missing permission", async () => {
  const { github, repo } = await startScene();
  github.fail({ when: /^POST/, status: 403, json: { message: "Resource not accessible by integration" } });
  const { status, log } = await runAction(github, repo.openIssue({ body: NVCC }).opened());
  expect(status).toBe(1);
  expect(log).toMatch(/^::error::.*`issues: write`/m);
});

it.each(["http://127.0.0.1", "localhost"])("goes through the runner's proxy at %s", async (address) => {
  const { github, repo } = await startScene();
  const { url, host, asked } = await startProxy(github.url);
  const env = { http_proxy: url.replace("http://127.0.0.1", address), GITHUB_API_URL: `http://${host}` };
  const issue = repo.openIssue({ body: NVCC });
  expect((await runAction(github, issue.opened(), { env })).status).toBe(0);
  expect([...asked]).toEqual([host]);
  expect(issue.labels).toEqual(BLAMED);
});

it("names a proxy variable that cannot be used, and not its password", async () => {
  const { github, repo } = await startScene();
  const { url, host } = await startProxy(github.url);
  const env = { http_proxy: url.replace("http://", "socks5://me:hunter@"), GITHUB_API_URL: `http://${host}` };
  const { status, log } = await runAction(github, repo.openIssue({ body: NVCC }).opened(), { env });
  expect(status).toBe(1);
  expect(log).toMatch(/^::error::http_proxy must be an http\(s\) URL/);
  expect(log).not.toContain("hunter");
});
