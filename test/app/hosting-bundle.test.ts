// The built App on a machine with something the matter: a proxy, a wrong clock or a sick Redis.
import { join } from "node:path";
import { Redis } from "ioredis";
import { beforeAll, expect, it } from "vitest";
import { requireFreshDist } from "../fresh-dist.js";
import { startProxy } from "../network/proxy.js";
import { botComments, PRIVATE_KEY, REPORT, SECRET } from "./fake-app.js";
import { setUp } from "./in-process.js";
import { freePort, get, metric, ROOT, run, spawnApp, startRedis, temporaryFolder, until } from "./processes.js";
import { describeWithRedis } from "./with-redis.js";

beforeAll(requireFreshDist);

const APP = join(ROOT, "dist/app.js");

it("sends every request through the proxy, downloads and catch-ups included", async () => {
  const { fake, github, repo } = await setUp();
  const { url, host, carried } = await startProxy(github.url);
  github.route("GET /user-attachments/files/1/run.log", () => ({ raw: "sh: 1: nvcc: not found" }));
  const issue = repo.openIssue({ body: `[run.log](http://${host}/user-attachments/files/1/run.log)` });
  fake.log(issue.opened());
  await spawnApp({ ...fake.env, GITHUB_API_URL: `http://${host}`, HTTP_PROXY: url });
  await until(() => issue.labels.includes("triage: environment"), "the label");
  expect(carried()).toBeGreaterThanOrEqual(github.requests.length);
});

it("registers an App through the proxy", async () => {
  const { github } = await setUp({ basePath: "/api/v3" });
  const { url, host, asked } = await startProxy(github.url);
  const json = {
    id: 1,
    pem: PRIVATE_KEY,
    webhook_secret: SECRET,
    client_id: "i",
    client_secret: "s",
    html_url: "/new",
  };
  github.fail({ when: /conversions/, status: 201, json });
  const port = await freePort();
  const env = { GITHUB_API_URL: `http://${host}/api/v3`, HTTP_PROXY: url, HOST: "127.0.0.1", PORT: `${port}` };
  const setup = run(process.execPath, [APP], env, temporaryFolder());
  await until(() => setup.output().includes("Listening on"), "the set-up pages");
  expect((await fetch(`http://127.0.0.1:${port}/probot/setup?code=abc`, { redirect: "manual" })).status).toBe(302);
  expect([...asked]).toEqual([host]);
});

it.each([-1200, 1200])("works, and says so, when GitHub's clock is %i s from its own", async (seconds) => {
  const { fake, github, repo } = await setUp();
  github.advanceClock(seconds);
  fake.checkJwtTimes();
  const app = await spawnApp(fake.env);
  const issue = repo.openIssue(REPORT);
  await fake.deliver(app.port, issue.opened());
  await until(() => botComments(issue) === 1, "the comment");
  await until(async () => (await metric(app.port, 'catch_ups_total{outcome="done"}')) > 0, "a catch-up");
  await expect.poll(app.output).toContain("GitHub API time and system time are different");
});

it.each([
  ["REDIS_URL", "redis://:hunter%zz@127.0.0.1:1"],
  ["REDIS_URL", "redis://:hunter#2@127.0.0.1:1"],
  ["HTTP_PROXY", "http://me:hunter%@127.0.0.1:1"],
])("names %s, and not its password, when that is not escaped", async (name, value) => {
  const { fake, github } = await setUp();
  const GITHUB_API_URL = `http://${(await startProxy(github.url)).host}`;
  const app = run(process.execPath, [APP], { ...fake.env, GITHUB_API_URL, [name]: value }, temporaryFolder());
  expect(await app.exited).toBe(2);
  expect(app.output()).toMatch(new RegExp(`^traceback-triage cannot start: ${name}.*%25.*\n$`));
  expect(app.output()).not.toContain("hunter");
});

it("tries only once an issue that runs a thread out of memory, and goes on to the next", async () => {
  const { fake, repo } = await setUp();
  const env = { NODE_OPTIONS: "--max-old-space-size=100" };
  const app = await spawnApp({
    ...fake.env,
    ...env,
    TRACEBACK_TRIAGE_RETRY_SECONDS: "0.01",
    TRACEBACK_TRIAGE_CATCH_UP_HOURS: "0",
  });
  const huge = repo.openIssue({ body: "Log to follow." });
  const opened = huge.opened();
  huge.edit({ body: "a b\n".repeat(900_000) });
  await fake.deliver(app.port, opened);
  await until(() => app.output().includes("ERR_WORKER_OUT_OF_MEMORY"), "the failure");
  expect(app.output()).toMatch(/"attempt":1,.*"job is dead"/);
  huge.edit({ body: "" });
  const next = repo.openIssue(REPORT);
  await fake.deliver(app.port, next.opened());
  await until(() => botComments(next) === 1, "the next issue");
});

describeWithRedis("with Redis", () => {
  async function start() {
    const { fake, repo } = await setUp();
    const redis = await startRedis();
    const app = await spawnApp({ ...fake.env, REDIS_URL: redis.url, TRACEBACK_TRIAGE_ROLE: "receiver" });
    return { redis, app, deliver: () => fake.deliver(app.port, repo.openIssue(REPORT).opened()) };
  }

  async function limitMemory({ url }, bytes) {
    const client = new Redis(url);
    await client.config("SET", "maxmemory", bytes);
    client.disconnect();
  }

  it.each([
    ["full", "OOM", (redis) => limitMemory(redis, 1), (redis) => limitMemory(redis, 0)],
    ["frozen", "Redis took more than", (redis) => redis.signal("SIGSTOP"), (redis) => redis.signal("SIGCONT")],
  ])("is not ready, and logs why, while Redis is %s", async (_, cause, harm, heal) => {
    const { redis, app, deliver } = await start();
    const isReady = async () => (await get(app.port, "/readyz")).status === 200;
    await until(isReady, "readiness");
    await harm(redis);
    await expect.poll(() => get(app.port, "/readyz")).toEqual({ status: 503, text: expect.stringContaining(cause) });
    expect(await deliver()).toBe(503);
    await expect.poll(app.output).toMatch(/"level":50.*"cause":.*"Redis failed"/);
    expect((await get(app.port, "/healthz")).status).toBe(200);
    await heal(redis);
    await until(isReady, "readiness again");
    expect(await deliver()).toBe(202);
  });
});
