// How each front end tells of what a run had to do without.
import { afterEach, expect, it, vi } from "vitest";
import { setUp } from "../app/in-process.js";
import { run } from "../cli/run.js";
import { runAction } from "../fake-github/run-action.js";
import { BLAMED, CONFIG, failure, NVCC, OWN_BUG, startScene } from "./scene.js";

afterEach(() => void vi.unstubAllEnvs());

it("`scan --apply` follows a renamed repository, and names an archived label", async () => {
  vi.stubEnv("TRACEBACK_TRIAGE_WRITE_INTERVAL_MS", "0");
  const { github, repo } = await startScene();
  const issue = repo.openIssue({ body: NVCC });
  repo.archiveLabel(BLAMED[1]);
  github.renameRepo(repo, "acme/gadget");
  const env = { GITHUB_API_URL: github.url, GITHUB_TOKEN: "secret" };
  const { stderr } = await run(["scan", "--repo", "acme/widget", "--apply", "--yes"], { env });
  expect(stderr).toMatch(/is now acme\/gadget.*"triage: suggest-close" is archived/s);
  expect(issue.labels).toEqual([BLAMED[0]]);
});

it("the Action warns of a failed download and succeeds, but fails on a retired API version", async () => {
  const { github, repo } = await startScene();
  github.route("GET /user-attachments/files/1/a.log", () => ({ raw: NVCC }));
  const issue = repo.openIssue({ body: `${github.url}/user-attachments/files/1/a.log` });
  await runAction(github, issue.opened());
  github.fail({ when: /a\.log/, status: 503, times: Infinity });
  const outage = await runAction(github, issue.opened());
  expect(outage).toMatchObject({ status: 0, log: expect.stringMatching(/::warning::.*a\.log.*503/) });
  expect(outage.outputs.verdict).toBe("environment");
  github.fail({ status: 410, json: { message: "Gone" }, times: Infinity });
  expect(await runAction(github, issue.opened())).toMatchObject({
    status: 1,
    log: expect.stringContaining("API version"),
  });
});

it("the App tries again until the verdict can be made anew", async () => {
  const { github, repo, start } = await setUp();
  const app = await start();
  github.route("GET /user-attachments/files/1/a.log", () => ({ raw: NVCC }));
  const issue = await app.triage(repo, { body: `${github.url}/user-attachments/files/1/a.log` });
  github.route("GET /user-attachments/files/1/a.log", () => ({ raw: OWN_BUG.replace("widget", "engine") }));
  github.fail({ when: /a\.log/, status: 403, times: 2 });
  await app.deliver(issue.opened());
  await app.idle();
  expect(issue.labels).toEqual(["triage: project"]);
  expect(JSON.stringify(app.lines)).not.toContain("a.log");
});

it("the App links, briefs, asks and assigns, and its own assignment changes nothing", async () => {
  const { repo, start } = await setUp();
  repo.roles.maya = "write";
  Object.assign(repo.files, {
    [CONFIG]: "project: {packages: widget}\nbrief: true\nrouting: assign\nrequired: {version: true, sections: Steps}",
    CODEOWNERS: "* @maya",
    "widget/store/pool.py": "",
  });
  repo.openIssue({ body: failure() }).close("maya", { pullRequest: 50 });
  const app = await start();
  const issue = await app.triage(repo, { body: `I am on widget 1.2.0.\n\n${failure({ noise: 80 })}` });
  const before = structuredClone(issue.comments);
  expect(before[0].body).toMatch(/in brief[\s\S]*`Steps` of the report.\n\n[\s\S]*fixed by #50/);
  await app.deliver(issue.opened());
  await app.idle();
  expect([issue.comments, issue.assignees]).toEqual([before, ["maya"]]);
});
