// The built App, as its users run it.
import { cpSync, statSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { beforeAll, expect, it } from "vitest";
import { requireFreshDist } from "../fresh-dist.js";
import { botComments, PRIVATE_KEY, REPORT, SECRET } from "./fake-app.js";
import { setUp } from "./in-process.js";
import { freePort, get, metric, ROOT, run, spawnApp, startRedis, temporaryFolder, until } from "./processes.js";
import { describeWithRedis } from "./with-redis.js";

beforeAll(requireFreshDist);

/** A copy with no node_modules above it. */
function installed() {
  const folder = temporaryFolder();
  for (const path of ["dist", "app.yml"]) cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  return folder;
}

it("registers an App through Probot's pages, runs on the saved credentials, and drains on SIGTERM", async () => {
  const { fake, github, repo, holdComments } = await setUp({ basePath: "/api/v3" });
  const registered = { id: 1, pem: PRIVATE_KEY, webhook_secret: SECRET, client_id: "i", client_secret: "s" };
  // The fake demands a token for every POST, but this one is anonymous.
  github.fail({
    when: /POST \/app-manifests\/abc\/conversions/,
    status: 201,
    json: { ...registered, html_url: "/new" },
  });
  const [script, home, port] = [join(installed(), "dist/app.js"), temporaryFolder(), await freePort()];
  const { APP_ID: _id, PRIVATE_KEY: _key, WEBHOOK_SECRET: _secret, ...rest } = fake.env;
  const env = { ...rest, PORT: `${port}`, NO_SMEE_SETUP: "true" };

  const setup = run(process.execPath, [script], env, home);
  await until(() => setup.output().includes("Listening on"), "the set-up pages");
  const page = (await get(port, "/probot")).text;
  const manifest = JSON.parse(page.match(/name="manifest"[^>]* value='([^']*)'/)[1]);
  expect(manifest).toMatchObject({ public: false, default_events: ["issues", "issue_comment"] });
  expect(manifest.default_permissions).toEqual({
    issues: "write",
    contents: "read",
    pull_requests: "read",
    metadata: "read",
  });
  expect(manifest.hook_attributes.url).toBe(`http://127.0.0.1:${port}/`);
  const files = page.match(/\/probot\/static\/[\w.-]+/g);
  expect(await Promise.all(files.map(async (file) => (await get(port, file)).status))).toEqual([200, 200, 200]);
  expect(await fake.deliver(port, repo.openIssue().opened())).not.toBe(202);
  const back = await fetch(`${manifest.redirect_url}?code=abc`, { redirect: "manual" });
  expect(back.headers.get("location")).toBe("/new/installations/new");
  expect(statSync(join(home, ".env")).mode & 0o077).toBe(0);
  await setup.stop();

  const app = run(process.execPath, [script], env, home);
  await until(() => app.output().includes("listening"), "the App");
  const issue = repo.openIssue(REPORT);
  const gate = holdComments(issue);
  expect(await fake.deliver(port, issue.opened())).toBe(202);
  app.signal("SIGTERM");
  await until(() => app.output().includes("draining"), "the drain");
  gate.open();
  expect([await app.exited, botComments(issue)]).toEqual([0, 1]);
  const lines = app.output().trim().split("\n");
  expect(lines.map((line) => JSON.parse(line)).at(-1)).toMatchObject({ msg: "stopped", unfinished: 0 });
});

it.each([
  [{ LOG_FORMAT: "pretty" }, /INFO.*\(probot\): .*stopped/],
  [{ LOG_LEVEL_IN_STRING: "true", LOG_MESSAGE_KEY: "text" }, /{"level":"info",.*"name":"probot",.*"text":"stopped"}/],
])("writes its last log line before it exits, with %j", async (variables, lastLine) => {
  const { fake } = await setUp();
  const app = run(process.execPath, [join(ROOT, "dist/app.js")], { ...fake.env, ...variables }, temporaryFolder());
  await until(() => app.output().includes("listening"), "the App");
  expect(await app.stop()).toBe(0);
  expect(app.output()).toMatch(lastLine);
});

it("exits with one line when it has no webhook secret", async () => {
  const { fake } = await setUp();
  const app = run(
    process.execPath,
    [join(ROOT, "dist/app.js")],
    { ...fake.env, WEBHOOK_SECRET: "" },
    temporaryFolder(),
  );
  expect(await app.exited).toBe(2);
  expect(app.output()).toMatch(/^traceback-triage cannot start: WEBHOOK_SECRET must be set.*\n$/);
});

describeWithRedis("with Redis", () => {
  it("posts no second comment when a frozen worker wakes after its job has gone to another", async () => {
    const { fake, repo, hold } = await setUp();
    const root = installed();
    const REDIS_URL = (await startRedis()).url;
    const env = { ...fake.env, REDIS_URL, TRACEBACK_TRIAGE_CATCH_UP_HOURS: "0" };
    const frozen = await spawnApp(env, root);
    const issue = repo.openIssue(REPORT);
    // By the time it looks for similar issues, a run has read the whole thread and found no comment of its own.
    const gate = hold("/repos/acme/engine/issues", () => []);
    await fake.deliver(frozen.port, issue.opened());
    await until(() => gate.reached, "the first run");
    frozen.signal("SIGSTOP");
    // What a minute of silence would do, without the wait.
    const key = (name) => `traceback-triage:1:issues:${name}`;
    const redis = new Redis(REDIS_URL);
    await redis.multi().del(key("1:lock"), key("stalled-check")).sadd(key("stalled"), "1").exec();
    redis.disconnect();
    await spawnApp(env, root);
    await until(() => issue.labels.length > 0, "the second worker");
    gate.open();
    frozen.signal("SIGCONT");
    await until(async () => (await metric(frozen.port, "run_seconds_count")) > 0, "the first run to end");
    await until(async () => (await metric(frozen.port, "queue_depth")) === 0, "an empty queue");
    expect(repo.commentOwners.size).toBe(1);
  });
});
