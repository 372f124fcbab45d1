import { Redis } from "ioredis";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { AppError, PermanentFailure } from "../../src/app/errors.js";
import { createJob } from "../../src/app/queue/job.js";
import { createMemoryQueue } from "../../src/app/queue/memory.js";
import { backoffMs, MAX_ATTEMPTS } from "../../src/app/queue/queue.js";
import { openRedisQueue } from "../../src/app/queue/redis.js";
import { cleanUp, type RedisServer, startRedis, until } from "./processes.js";
import { describeWithRedis } from "./with-redis.js";

const job = (number, repo = "acme/engine") => createJob({ installation: 1, repo, number });
const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((queue) => queue.close(0))));
afterAll(cleanUp);

function track(queue) {
  opened.push(queue);
  return queue;
}

/** A worker whose runs end when the test says so. */
function manualWorker(queue, concurrency = 4) {
  const runs = [];
  const failures = [];
  queue.work({
    concurrency,
    run: (job, lock) => new Promise((finish, fail) => runs.push({ job, lock, finish, fail })),
    onFailure: (failure) => failures.push(failure),
  });
  return { runs, failures, started: (count) => until(() => runs.length >= count, `run ${count}`) };
}

function failingWorker(queue, error) {
  const failures = [];
  queue.work({ concurrency: 1, run: () => Promise.reject(error), onFailure: (failure) => failures.push(failure) });
  return failures;
}

const empty = (queue) => until(async () => Object.values(await queue.depth()).every((n) => n === 0), "an empty queue");

function behavesAsAQueue(open) {
  it("merges the waiting jobs of one issue, however its repository is spelt", async () => {
    const queue = await open();
    for (const one of [job(1), job(1, "Acme/Engine"), job(2), job(1, "acme/other")]) await queue.add(one);
    expect(await queue.depth()).toEqual({ waiting: 3, active: 0, delayed: 0, dead: 0 });
  });

  it("runs an issue once more, and only afterwards, for events that arrive during its run", async () => {
    const queue = await open();
    const { runs, started } = manualWorker(queue);
    await queue.add(job(1));
    await started(1);
    for (const number of [1, 1, 2]) await queue.add(job(number));
    await started(2);
    expect(runs.map((run) => run.job.number)).toEqual([1, 2]);
    for (const run of runs.slice()) run.finish(null);
    await started(3);
    runs[2].finish(null);
    await empty(queue);
    expect(runs.map((run) => run.job.number)).toEqual([1, 2, 1]);
  });

  it("keeps to the worker's concurrency", async () => {
    const queue = await open();
    for (const number of [1, 2, 3]) await queue.add(job(number));
    await manualWorker(queue, 2).started(2);
    expect(await queue.depth()).toMatchObject({ waiting: 1, active: 2 });
  });

  it("gives up at once on a permanent failure, and still runs the issue's next event", async () => {
    const queue = await open();
    const { runs, failures, started } = manualWorker(queue);
    await queue.add(job(1));
    await started(1);
    await queue.add(job(1));
    runs[0].fail(new PermanentFailure("out of memory"));
    await started(2);
    await until(() => failures.length > 0, "the failure");
    expect(failures).toMatchObject([{ attempt: 1, dead: true, error: { message: "out of memory" } }]);
  });

  it("retries a failure, and counts no attempt for a postponement", async () => {
    const queue = await open();
    const { runs, failures, started } = manualWorker(queue);
    await queue.add(job(1));
    await started(1);
    runs[0].finish({ waitMs: 1 });
    await started(2);
    runs[1].fail(new AppError("no luck"));
    await started(3);
    await runs[2].lock.confirm();
    runs[2].finish(null);
    await empty(queue);
    expect(failures).toMatchObject([{ job: { number: 1 }, attempt: 1, dead: false, error: { message: "no luck" } }]);
  });

  it("reports a job as dead after its last attempt, and takes the issue again", async () => {
    const queue = await open();
    const failures = failingWorker(queue, new AppError("never works"));
    await queue.add(job(1));
    await until(() => failures.length === MAX_ATTEMPTS, "every attempt");
    expect(failures.filter(({ dead }) => dead)).toMatchObject([{ attempt: MAX_ATTEMPTS }]);
    await queue.add(job(1));
    await until(() => failures.length > MAX_ATTEMPTS, "a new job");
    expect(failures[MAX_ATTEMPTS].attempt).toBe(1);
  });

  it("waits for a running job when it closes, but not for ever", async () => {
    for (const [finishes, drainMs, unfinished] of [
      [true, 30_000, 0],
      [false, 20, 1],
    ]) {
      const queue = await open();
      const { runs, started } = manualWorker(queue);
      await queue.add(job(1));
      await started(1);
      const closed = queue.close(drainMs);
      if (finishes) setTimeout(() => runs[0].finish(null), 20);
      expect(await closed).toBe(unfinished);
    }
  });

  it("records the deliveries that it has seen", async () => {
    const { seenDeliveries } = await open();
    expect([await seenDeliveries.has("a"), await seenDeliveries.readCheckpoint()]).toEqual([false, null]);
    await seenDeliveries.record("a");
    await seenDeliveries.writeCheckpoint(1234);
    expect([
      await seenDeliveries.has("a"),
      await seenDeliveries.has("b"),
      await seenDeliveries.readCheckpoint(),
    ]).toEqual([true, false, 1234]);
  });
}

it("backs off by doubling, up to a quarter of an hour plus jitter", () => {
  for (const [failures, least] of [
    [1, 2000],
    [4, 16_000],
    [14, 900_000],
  ]) {
    expect(backoffMs(failures, 2000)).toBeGreaterThanOrEqual(least);
    expect(backoffMs(failures, 2000)).toBeLessThanOrEqual(least * 1.25);
  }
});

describe("in process", () => {
  const open = (queueLimit = 100) => track(createMemoryQueue({ queueLimit, retryMs: 0.001 }));
  behavesAsAQueue(open);

  it("refuses a new issue when full, but not an event for one that it holds", async () => {
    const queue = open(1);
    await queue.add(job(1));
    await expect(queue.add(job(2))).rejects.toThrow("the queue is full");
    await expect(queue.add(job(1))).resolves.toBeUndefined();
  });

  it("does not wait for a job that is due after the drain", async () => {
    const queue = open();
    const { runs, started } = manualWorker(queue);
    await queue.add(job(1));
    await started(1);
    runs[0].finish({ waitMs: 3_600_000 });
    expect(await queue.close(600_000)).toBe(1);
  });
});

describeWithRedis("on Redis", () => {
  let server: RedisServer;
  let redis: Redis;
  let appId = 0;
  beforeAll(async () => {
    server = await startRedis();
    redis = new Redis(server.url);
  });
  afterAll(() => redis?.disconnect());
  const open = async (redisUrl = server.url) =>
    track(await openRedisQueue({ redisUrl, appId: ++appId, retryMs: 0.001, lockMs: 60_000 }, () => {}));
  const key = (rest) => `traceback-triage:${appId}:issues:${rest}`;
  behavesAsAQueue(open);

  it("keeps a dead job, without the text of its error", async () => {
    const queue = await open();
    const failures = failingWorker(queue, new SyntaxError("cannot parse\n    at words from the issue"));
    await queue.add(job(7));
    await until(() => failures.some(({ dead }) => dead), "the job to die");
    expect(await queue.depth()).toMatchObject({ dead: 1 });
    const [id] = await redis.zrange(key("failed"), "0", "-1");
    const stored = await redis.hgetall(key(id));
    const queuedAt = expect.any(Number);
    expect(JSON.parse(stored.data)).toEqual({ version: 1, installation: 1, repo: "acme/engine", number: 7, queuedAt });
    expect(stored.failedReason).toContain("SyntaxError at ");
    expect(JSON.stringify(stored)).not.toContain("words from the issue");
  });

  it("does not run a job of a later version", async () => {
    const queue = await open();
    const { runs, failures } = manualWorker(queue);
    await queue.add({ ...job(1), version: 2 });
    await until(() => failures.length > 0, "a failure");
    expect(failures[0]).toMatchObject({ job: null, error: { message: expect.stringContaining("format") } });
    expect(runs).toEqual([]);
  });

  it("tells a worker that its lock has run out", async () => {
    const queue = await open();
    const { runs, started } = manualWorker(queue);
    await queue.add(job(1));
    await started(1);
    expect(await redis.del(key("1:lock"))).toBe(1);
    await expect(runs[0].lock.confirm()).rejects.toThrow("the lock on the issue was lost");
  });

  it("refuses jobs while Redis is away, and works again when it is back", async () => {
    const own = await startRedis();
    await own.kill();
    const queue = await open(own.url);
    const { started } = manualWorker(queue);
    await expect(queue.add(job(1))).rejects.toThrow("Redis is not connected");
    await own.start();
    await until(() => queue.refusal() === null, "a connection");
    await queue.add(job(1));
    await started(1);
  });

  it("takes no checkpoint from a catch-up during which Redis restarted", async () => {
    const own = await startRedis();
    const { seenDeliveries, refusal } = await open(own.url);
    await seenDeliveries.readCheckpoint();
    await own.kill();
    await own.start();
    await until(() => refusal() === null, "a connection");
    await expect(seenDeliveries.writeCheckpoint(1)).rejects.toThrow("Redis went away");
    expect(await seenDeliveries.readCheckpoint()).toBeNull();
    await seenDeliveries.writeCheckpoint(1);
  });
});
