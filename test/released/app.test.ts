// The App's variables, routes, metrics and queue in the latest release, on a copy with no node_modules, as in a fresh clone.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { afterEach, expect, it, onTestFinished } from "vitest";
import { botComments, PRIVATE_KEY, post, SECRET, signedHeaders, startFakeApp } from "../app/fake-app.js";
import { cleanUp, get, ROOT, run, spawnApp, startRedis, temporaryFolder, until } from "../app/processes.js";
import { describeWithRedis } from "../app/with-redis.js";
import { NVCC } from "./reports.js";
import { fixturesOf, LATEST } from "./surface.js";

const released = JSON.parse(readFileSync(join(fixturesOf(LATEST), "app.json"), "utf8"));

const TUNING = {
  TRACEBACK_TRIAGE_ROLE: "all",
  TRACEBACK_TRIAGE_CONCURRENCY: "2",
  TRACEBACK_TRIAGE_QUEUE_LIMIT: "100",
  TRACEBACK_TRIAGE_WRITE_INTERVAL_MS: "0",
  TRACEBACK_TRIAGE_RETRY_SECONDS: "0.5",
  TRACEBACK_TRIAGE_LOCK_SECONDS: "60",
  TRACEBACK_TRIAGE_DRAIN_SECONDS: "1",
  TRACEBACK_TRIAGE_SETTINGS_SECONDS: "30",
  TRACEBACK_TRIAGE_CATCH_UP_SECONDS: "300",
  TRACEBACK_TRIAGE_CATCH_UP_HOURS: "0",
  APP_ID: "1",
  PORT: "0",
  GHE_PROTOCOL: "http",
  LOG_LEVEL: "info",
  LOG_FORMAT: "json",
};

afterEach(cleanUp);

async function setUp(options = {}) {
  const fake = await startFakeApp(options);
  onTestFinished(() => fake.github.close());
  const clone = temporaryFolder();
  for (const path of ["dist", "app.yml"]) cpSync(join(ROOT, path), join(clone, path), { recursive: true });
  return { fake, clone, issue: fake.github.addRepo("acme/rocket").openIssue({ body: NVCC }) };
}

it("still reads each variable, and so names it when its value is wrong", async () => {
  const names = [...Object.keys(TUNING), "GITHUB_API_URL", "REDIS_URL", "WEBHOOK_PATH"];
  const env = Object.fromEntries(names.map((name) => [name, "wrong"]));
  const app = run(process.execPath, [join(ROOT, "dist/app.js")], env, temporaryFolder());
  expect(await app.exited).toBe(2);
  expect(names.filter((name) => !app.output().includes(name))).toEqual([]);
});

it("runs on those variables, and keeps its routes and metrics", async () => {
  const { fake, clone, issue } = await setUp({ basePath: "/api/v3" });
  const PRIVATE_KEY_PATH = join(clone, "key");
  writeFileSync(PRIVATE_KEY_PATH, PRIVATE_KEY);
  const GHE_HOST = new URL(fake.github.url).host;
  const env = { ...TUNING, HOST: "127.0.0.1", WEBHOOK_SECRET: SECRET, PRIVATE_KEY_PATH, GHE_HOST };
  const { port } = await spawnApp(env, clone);

  const body = JSON.stringify(issue.opened().payload);
  for (const path of ["/api/github/webhooks", "/"]) expect(await post(port, body, signedHeaders(body), path)).toBe(202);
  expect(await post(port, body, signedHeaders(body, { event: "star" }))).toBe(200);
  expect(await post(port, body, signedHeaders(body, { secret: "another" }))).toBe(400);
  await until(() => issue.labels.length > 0, "the labels");
  for (const path of ["/healthz", "/ping", "/readyz"]) expect((await get(port, path)).status).toBe(200);
  const { text } = await get(port, "/metrics");
  expect(released.metrics.filter((metric) => !text.includes(`# TYPE ${metric}\n`))).toEqual([]);
});

describeWithRedis("with Redis", () => {
  it("works on a job that the release left in the queue", async () => {
    const { fake, clone, issue } = await setUp();
    const REDIS_URL = (await startRedis()).url;
    const redis = new Redis(REDIS_URL);
    await redis.multi(released.commands).exec();
    redis.disconnect();
    await spawnApp({ ...fake.env, ...TUNING, REDIS_URL, TRACEBACK_TRIAGE_ROLE: "worker" }, clone);
    await until(() => issue.labels.length > 0, "the labels");
    expect(botComments(issue)).toBe(1);
  });
});
