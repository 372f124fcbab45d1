import { once } from "node:events";
import * as bull from "bullmq";
import { Redis } from "ioredis";
import { AppError, describeError, PermanentFailure } from "../errors.js";
import { withDeadline } from "./deadline.js";
import { issueKey, jobSchema } from "./job.js";
import { backoffMs, type JobRunner, type Lock, MAX_ATTEMPTS, type Queue, type SeenDeliveries } from "./queue.js";

export interface RedisQueueOptions {
  readonly redisUrl: string;
  /** Part of every key, so that several Apps can share one Redis. */
  readonly appId: number;
  readonly retryMs: number;
  /** How long a worker that stops responding keeps its jobs. */
  readonly lockMs: number;
}

const QUEUE_NAME = "issues";
const KEPT_DEAD_JOBS = 10_000;
/** If this many workers have died while running a job, the job is probably what kills them. */
const MAX_STALLS = 5;
/** Well inside the ten seconds that GitHub waits for an answer. */
const COMMAND_TIMEOUT_MS = 5000;
/** Inside the one second that Kubernetes gives a probe by default. */
const PROBE_TIMEOUT_MS = 900;
/** Larger than a job, so that a Redis that is nearly full refuses the probe before it refuses jobs. */
const PROBE_VALUE = "-".repeat(4096);
const RECONNECT_MS = 500;
/** GitHub's log of deliveries reaches back three days. */
const DELIVERY_RECORD_SECONDS = 3 * 24 * 3600;

/** A queue that any number of receivers and workers share. */
export async function openRedisQueue(options: RedisQueueOptions, onError: (error: unknown) => void): Promise<Queue> {
  const prefix = `traceback-triage:${options.appId}`;
  const redis = new Redis(options.redisUrl, { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
  const queue = new bull.Queue(QUEUE_NAME, { connection: redis, prefix });
  redis.on("error", onError);
  queue.on("error", onError);
  // Redis may well come up after the App. Until it does, the App runs and says that it is not ready.
  await once(redis, "ready", { signal: AbortSignal.timeout(COMMAND_TIMEOUT_MS) }).catch(() => {});
  let consumer: bull.Worker | undefined;
  let running = 0;
  let closed = false;

  const refusal = (): string | null => (redis.status === "ready" ? null : "Redis is not connected");

  // ioredis holds commands back until Redis returns. A worker can wait for that, but a webhook or a probe cannot.
  async function withTimeout<T>(command: () => Promise<T>, limitMs = COMMAND_TIMEOUT_MS): Promise<T> {
    try {
      const reason = refusal();
      if (reason) throw new AppError(reason);
      return await withDeadline(command(), limitMs, "Redis");
    } catch (error) {
      // A Redis that is full or frozen stays connected, so no `error` event reports it.
      if (!closed) onError(error);
      throw error;
    }
  }

  // Probes share one pending write, so that they do not pile up while Redis is frozen.
  let pendingWrite: Promise<unknown> | null = null;
  function tryWrite(): Promise<unknown> {
    pendingWrite ??= redis.set(`${prefix}:probe`, PROBE_VALUE, "PX", PROBE_TIMEOUT_MS).finally(() => {
      pendingWrite = null;
    });
    return pendingWrite;
  }

  let interrupted = false;
  redis.on("close", () => {
    interrupted = true;
  });
  const seenDeliveries: SeenDeliveries = {
    async record(delivery) {
      await withTimeout(() => redis.set(`${prefix}:delivery:${delivery}`, 1, "EX", DELIVERY_RECORD_SECONDS));
    },
    has: async (delivery) => (await withTimeout(() => redis.exists(`${prefix}:delivery:${delivery}`))) === 1,
    async readCheckpoint() {
      interrupted = false;
      return Number(await withTimeout(() => redis.get(`${prefix}:checkpoint`))) || null;
    },
    async writeCheckpoint(time) {
      if (interrupted) throw new AppError("Redis went away during the catch-up, and may have lost some of its jobs");
      await withTimeout(() => redis.set(`${prefix}:checkpoint`, time));
    },
  };

  return {
    async add(job) {
      await withTimeout(() =>
        queue.add("triage", job, {
          deduplication: { id: issueKey(job), keepLastIfActive: true },
          attempts: MAX_ATTEMPTS,
          backoff: { type: "custom" },
          removeOnComplete: true,
          removeOnFail: KEPT_DEAD_JOBS,
          stackTraceLimit: 0,
        }),
      );
    },
    work(worker) {
      const process: bull.Processor = async (stored, token = "") => {
        running++;
        try {
          await attempt(worker, stored, token, options.lockMs);
        } finally {
          running--;
        }
      };
      consumer = new bull.Worker(QUEUE_NAME, process, {
        connection: redis,
        prefix,
        concurrency: worker.concurrency,
        lockDuration: options.lockMs,
        stalledInterval: Math.ceil(options.lockMs / 2),
        maxStalledCount: MAX_STALLS,
        runRetryDelay: RECONNECT_MS,
        settings: { backoffStrategy: (failures) => backoffMs(failures, options.retryMs) },
      });
      consumer.on("error", onError);
      consumer.on("failed", (stored, error) =>
        worker.onFailure({
          job: jobSchema.safeParse(stored?.data).data ?? null,
          // The message holds no issue text: it comes from `describeError` in `attempt`, or from BullMQ itself.
          error: new AppError(error.message),
          attempt: stored?.attemptsMade ?? 0,
          dead: Boolean(stored?.finishedOn),
        }),
      );
    },
    async depth() {
      const counts = await withTimeout(() => queue.getJobCounts("waiting", "active", "delayed", "failed"));
      const { waiting = 0, active = 0, delayed = 0, failed = 0 } = counts;
      return { waiting, active, delayed, dead: failed };
    },
    refusal,
    probe: () => withTimeout(tryWrite, PROBE_TIMEOUT_MS).then(() => null, describeError),
    async close(drainMs) {
      closed = true;
      // Waiting jobs are safe in Redis; only the running ones are worth waiting for.
      if (consumer && !refusal()) await withDeadline(consumer.close(), drainMs, "draining").catch(onError);
      else void consumer?.close(true).catch(onError);
      redis.disconnect();
      return running;
    },
    seenDeliveries,
  };
}

async function attempt(worker: JobRunner, stored: bull.Job, token: string, lockMs: number): Promise<void> {
  const job = jobSchema.safeParse(stored.data).data;
  // Retried like any failure: during an upgrade, a newer worker may be able to read it.
  if (!job) throw new AppError("the job is not in a format that this release reads");
  const postponement = await worker.run(job, lockOn(stored, token, lockMs)).catch((error: unknown) => {
    // BullMQ stores the message in Redis, so it must hold no issue text.
    throw new (error instanceof PermanentFailure ? bull.UnrecoverableError : AppError)(describeError(error));
  });
  if (!postponement) return;
  await stored.moveToDelayed(Date.now() + postponement.waitMs, token);
  throw new bull.DelayedError();
}

/**
 * When a worker stops responding, BullMQ gives its job to a second worker but does not stop the first. If the first was
 * only frozen or disconnected, it resumes with a stale view of the issue, and must not write.
 */
function lockOn(stored: bull.Job, token: string, lockMs: number): Lock {
  return {
    async confirm() {
      const asked = performance.now();
      const renewed = await stored.extendLock(token, lockMs);
      // If Redis was slow to answer, too little of the renewed lock is left for a write.
      if (!renewed || performance.now() - asked > lockMs / 4) throw new AppError("the lock on the issue was lost");
    },
  };
}
