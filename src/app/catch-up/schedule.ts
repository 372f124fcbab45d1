import { setTimeout as sleep } from "node:timers/promises";
import { GitHubError } from "../../github/api/error.js";
import { describeError } from "../errors.js";
import { createIntake } from "../intake.js";
import type { Services } from "../jobs/worker.js";
import type { Options } from "../options.js";
import { backoffMs } from "../queue/queue.js";
import { missedDeliveries } from "./deliveries.js";
import { newIssues } from "./new-issues.js";

/** Each catch-up looks this far behind the last, for deliveries that reach GitHub's log late and for clock skew. */
const OVERLAP_MS = 15 * 60_000;
const RATE_LIMIT_WAIT_MS = 60_000;
const ROOM_POLL_MS = 100;

/** Queues what the App has missed, now and at intervals, until the signal ends it. Never rejects. */
export async function keepCatchingUp(options: Options, parts: Services, signal: AbortSignal): Promise<void> {
  const { github, queue, metrics, log } = parts;
  const intake = createIntake(queue);
  let issuesListedAt: number | null = null;
  let queued = 0;

  // If a catch-up gave up on a full queue, the next would fill it with the same first issues and never reach the rest.
  async function waitForRoom(): Promise<void> {
    while (queue.refusal()) await sleep(ROOM_POLL_MS, undefined, { signal });
    signal.throwIfAborted();
  }

  async function replayDeliveries(since: number): Promise<void> {
    for await (const delivery of missedDeliveries(github.app, queue.seenDeliveries, since)) {
      await waitForRoom();
      if ((await intake(delivery)) === "queued") queued++;
    }
  }

  async function queueNewIssues(since: number): Promise<void> {
    const began = Date.now();
    for await (const job of newIssues(github, Math.max(since, (issuesListedAt ?? 0) - OVERLAP_MS))) {
      await waitForRoom();
      await queue.add(job);
      queued++;
    }
    issuesListedAt = began;
  }

  async function catchUp(): Promise<void> {
    const began = Date.now();
    const checkpoint = (await queue.seenDeliveries.readCheckpoint()) ?? 0;
    const since = Math.max(checkpoint - OVERLAP_MS, began - options.catchUpWindowMs);
    const [replay] = await Promise.allSettled([replayDeliveries(since)]);
    // Listing new issues costs a request for each repository. It is done at start, and later only while GitHub's log of
    // deliveries cannot be read.
    const needsListing = replay.status === "rejected" && began - (issuesListedAt ?? 0) >= options.catchUpIntervalMs;
    if (issuesListedAt === null || needsListing) await queueNewIssues(since);
    if (replay.status === "rejected") throw replay.reason;
    await queue.seenDeliveries.writeCheckpoint(began);
  }

  for (let failures = 0; !signal.aborted; ) {
    let waitMs = options.catchUpIntervalMs;
    queued = 0;
    try {
      await catchUp();
      failures = 0;
      metrics.catchUps.inc({ outcome: "done" });
      log[queued > 0 ? "info" : "debug"]({ queued }, "caught up");
    } catch (error) {
      if (signal.aborted) return;
      const limited = error instanceof GitHubError && error.fault === "rate-limit";
      const backoff = Math.min(backoffMs(++failures, options.retryMs), options.catchUpIntervalMs);
      waitMs = limited ? (error.retryAfterMs ?? Math.max(backoff, RATE_LIMIT_WAIT_MS)) : backoff;
      metrics.catchUps.inc({ outcome: "failed" });
      log.warn({ queued, waitMs, cause: describeError(error) }, "catch-up failed and will be retried");
    }
    metrics.caughtUp.inc(queued);
    await sleep(waitMs, undefined, { signal }).catch(() => {});
  }
}
