// Writes the latest release's JSON fixtures from a checkout of it: npx tsx test/released/record.ts CHECKOUT
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { Redis } from "ioredis";
import { startFakeApp } from "../app/fake-app.js";
import { cleanUp, get, spawnApp, startRedis } from "../app/processes.js";
import { runAction } from "../fake-github/run-action.js";
import { BURIED_BUG, LEAK, NO_CODEC, NVCC, OWN_BUG, WRAPPER } from "./reports.js";
import { fixturesOf, LATEST, readSurface } from "./surface.js";
import { stage } from "./threads.js";

const root = resolve(process.argv[2]);
const save = (name, value) => writeFileSync(join(fixturesOf(LATEST), name), `${JSON.stringify(value, null, 2)}\n`);
const fake = await startFakeApp();
const { github } = fake;

const answer = { choices: [{ message: { content: '{"setUp":0.93,"kind":"environment"}' }, finish_reason: "stop" }] };
const model = createServer((_, response) => response.end(JSON.stringify(answer)));
await once(model.listen(0, "127.0.0.1"), "listening");

/** `setting` is what `stage` needs to build the same repository again. */
async function recordThread(body, { setting = {}, inputs = {}, next = null } = {}) {
  const issue = stage(github, LATEST, setting).openIssue({ body });
  await runAction(github, issue.opened(), { root, inputs });
  github.advanceClock(60);
  if (next) await runAction(github, next(issue), { root });
  const { createdAt, labels, comments, events, assignees } = issue;
  return { setting, body, createdAt, labels, comments, events, assignees };
}

async function recordQueue() {
  const { url } = await startRedis();
  const app = await spawnApp({ ...fake.env, REDIS_URL: url, TRACEBACK_TRIAGE_ROLE: "receiver" }, root);
  await fake.deliver(app.port, github.addRepo("acme/rocket").openIssue({ body: NVCC }).opened());
  const redis = new Redis(url);
  const commands = [];
  for (const key of (await redis.keys("*:issues:*")).sort()) {
    const type = await redis.type(key);
    if (type === "string") commands.push(["set", key, await redis.get(key)]);
    if (type === "hash") commands.push(["hset", key, ...Object.entries(await redis.hgetall(key)).flat()]);
    if (type === "list") commands.push(["rpush", key, ...(await redis.lrange(key, 0, -1))]);
    if (type === "zset") commands.push(["zadd", key, ...(await redis.zrange(key, 0, -1, "WITHSCORES")).reverse()]);
  }
  redis.disconnect();
  const { text } = await get(app.port, "/metrics");
  return { commands, metrics: text.match(/(?<=^# TYPE )traceback_triage_.*/gm) };
}

try {
  const own = { ownFiles: true };
  const asking = { "model-url": `http://127.0.0.1:${model.address().port}/v1`, model: "large" };
  save("surface.json", await readSurface(root));
  save("threads.json", {
    blamed: await recordThread(NVCC),
    ownSignature: await recordThread(NO_CODEC, { setting: own }),
    question: await recordThread(WRAPPER, { setting: own }),
    declined: await recordThread(NVCC, { next: (issue) => issue.removeLabel("triage: suggest-close", "lead") }),
    retracted: await recordThread(NVCC, { next: (issue) => issue.comment("lead", "/triage wrong") }),
    silent: await recordThread(OWN_BUG),
    // The token is put together at run time, so that no scanner takes a fixture for a leak.
    warned: { ...(await recordThread(LEAK)), body: null },
    backfilled: await recordThread(NVCC, { inputs: { "issue-number": "all" } }),
    opinion: await recordThread(NVCC, { inputs: asking }),
    briefAndMentions: await recordThread(BURIED_BUG, { setting: own }),
    fixedEarlier: await recordThread(BURIED_BUG, { setting: { fixedEarlier: true } }),
  });
  save("app.json", await recordQueue());
} finally {
  model.close();
  await cleanUp();
  await github.close();
}
