import { LRUCache } from "lru-cache";
import { AppError, PermanentFailure } from "../errors.js";
import { withDeadline } from "./deadline.js";
import { issueKey, type Job } from "./job.js";
import { backoffMs, type JobRunner, type Lock, MAX_ATTEMPTS, type Queue, type SeenDeliveries } from "./queue.js";

export interface MemoryQueueOptions {
  /** The most issues that may be waiting, running or delayed. */
  readonly queueLimit: number;
  readonly retryMs: number;
}

interface Entry {
  readonly job: Job;
  failures: number;
  /** A job for the same issue that arrived during the run. The run may have read the issue before that change. */
  next?: Job;
}

const REMEMBERED_DELIVERIES = 50_000;

// Within one process nobody can take a job over.
const ALWAYS_HELD: Lock = { confirm: async () => {} };

/** A bounded queue in the process's memory. After a restart, a catch-up finds the jobs that were lost. */
export function createMemoryQueue({ queueLimit, retryMs }: MemoryQueueOptions): Queue {
  const entries = new Map<string, Entry>();
  const waiting = new Set<Entry>();
  const active = new Set<Entry>();
  const delayed = new Map<Entry, { timer: NodeJS.Timeout; due: number }>();
  let worker: JobRunner | undefined;
  let onProgress = (): void => {};

  function enqueue(job: Job): void {
    const entry = { job, failures: 0 };
    entries.set(issueKey(job), entry);
    waiting.add(entry);
  }

  function delay(entry: Entry, ms: number): void {
    // The coming attempt reads the issue afresh, and so covers the later event too.
    entry.next = undefined;
    const timer = setTimeout(() => {
      delayed.delete(entry);
      waiting.add(entry);
      startWaiting();
    }, ms);
    delayed.set(entry, { timer, due: Date.now() + ms });
  }

  function finish({ job, next }: Entry): void {
    entries.delete(issueKey(job));
    if (next) enqueue(next);
  }

  async function attempt(entry: Entry, { run, onFailure }: JobRunner): Promise<void> {
    try {
      const postponement = await run(entry.job, ALWAYS_HELD);
      if (postponement) delay(entry, postponement.waitMs);
      else finish(entry);
    } catch (error) {
      const dead = ++entry.failures >= MAX_ATTEMPTS || error instanceof PermanentFailure;
      onFailure({ job: entry.job, error, attempt: entry.failures, dead });
      if (dead) finish(entry);
      else delay(entry, backoffMs(entry.failures, retryMs));
    }
    active.delete(entry);
    // Yields, so that a long row of postponed jobs cannot keep webhooks waiting.
    setImmediate(startWaiting);
  }

  function startWaiting(): void {
    for (const entry of waiting) {
      if (!worker || active.size >= worker.concurrency) break;
      waiting.delete(entry);
      active.add(entry);
      void attempt(entry, worker);
    }
    onProgress();
  }

  const refusal = (): string | null => (entries.size >= queueLimit ? "the queue is full" : null);

  return {
    async add(job) {
      const entry = entries.get(issueKey(job));
      if (entry) {
        if (active.has(entry)) entry.next ??= job;
        return;
      }
      const reason = refusal();
      if (reason) throw new AppError(reason);
      enqueue(job);
      setImmediate(startWaiting);
    },
    work(newWorker) {
      worker = newWorker;
      startWaiting();
    },
    depth: async () => ({ waiting: waiting.size, active: active.size, delayed: delayed.size, dead: 0 }),
    refusal,
    probe: async () => refusal(),
    async close(drainMs) {
      const deadline = Date.now() + drainMs;
      const drained = new Promise<void>((resolve) => {
        onProgress = () => {
          if (waiting.size + active.size === 0 && [...delayed.values()].every(({ due }) => due > deadline)) resolve();
        };
      });
      onProgress();
      await withDeadline(drained, drainMs, "draining").catch(() => {});
      worker = undefined;
      for (const { timer } of delayed.values()) clearTimeout(timer);
      return entries.size;
    },
    seenDeliveries: createMemorySeenDeliveries(),
  };
}

function createMemorySeenDeliveries(): SeenDeliveries {
  const deliveries = new LRUCache<string, true>({ max: REMEMBERED_DELIVERIES });
  let checkpoint: number | null = null;
  return {
    async record(delivery) {
      deliveries.set(delivery, true);
    },
    has: async (delivery) => deliveries.has(delivery),
    readCheckpoint: async () => checkpoint,
    async writeCheckpoint(time) {
      checkpoint = time;
    },
  };
}
