import { setImmediate } from "node:timers/promises";
import type { Logger } from "probot";
import type { Report } from "../diagnose/diagnosis.js";
import type { GitHubClient } from "../github/api/client.js";
import { isFault } from "../github/api/error.js";
import { type Outcome, triageIssue } from "../github/run.js";
import { createModel } from "../model/client.js";
import { proxyAwareFetch } from "../network/fetch.js";
import { asSentence, type MessageId } from "../reasons/reason.js";
import type { Diagnoser } from "./diagnoser.js";
import { AppError, describeError } from "./errors.js";
import { createShares } from "./fair-scheduling.js";
import { type Identity, withFetch } from "./identity.js";
import type { Metrics } from "./metrics.js";
import type { Options } from "./options.js";
import { createJob, type Job } from "./queue/job.js";
import type { Lock, Postponement, Queue, Worker } from "./queue/queue.js";
import { createSettingsCache } from "./settings-cache.js";

export interface WorkerParts {
  readonly identity: Identity;
  readonly queue: Queue;
  readonly metrics: Metrics;
  readonly log: Logger;
}

/** The other warnings name attachments, and a file's name is issue text. */
const LOGGED: readonly MessageId[] = ["label-archived", "no-opinion", "opinion-kept"];

export function createWorker(options: Options, parts: WorkerParts, diagnoser: Diagnoser): Worker {
  const { identity, queue, metrics, log } = parts;
  const shares = createShares();
  const settingsFor = createSettingsCache(options.settingsMs, log);
  const model = options.model ? createModel(options.model, proxyAwareFetch) : undefined;

  async function triage(job: Job, lock: Lock): Promise<void> {
    const client = identity.installation(job.installation);
    const [settings, botLogin] = await Promise.all([settingsFor(job, client), identity.botLogin()]);
    if (!settings) {
      metrics.jobs.inc({ outcome: "broken_config" });
      log.warn(about(job), "issue skipped, as the config is broken");
      return;
    }
    const issue = { repo: job.repo, number: job.number };
    const diagnose = (text: Report) => diagnoser(job.repo, settings, text);
    const means = { settings, botLogin, diagnose, model, fetch: proxyAwareFetch };
    const outcome = await triageIssue(clientForRun(lock, client), issue, means);
    for (const warning of outcome.warnings) if (LOGGED.includes(warning.id)) log.warn(about(job), asSentence(warning));
    if (outcome.unfinished) throw new AppError("a read that the verdict rests on has failed");
    report(job, outcome);
  }

  function report(job: Job, { result, skipped, writes, retracted }: Outcome): void {
    metrics.jobs.inc({ outcome: skipped ? "skipped" : "done" });
    metrics.latencySeconds.observe(Math.max(Date.now() - job.queuedAt, 0) / 1000);
    if (retracted) metrics.retractions.inc();
    else if (writes.length > 0 && result) metrics.verdicts.inc({ verdict: result.verdict });
    const signature = result?.findings[0]?.signature;
    log.info({ ...about(job), verdict: result?.verdict, signature, skipped, writes: writes.length }, "issue triaged");
  }

  function recover(job: Job, error: unknown): Postponement | null {
    if (isFault(error, "credentials")) identity.forgetToken(job.installation);
    if (isFault(error, "rate-limit")) {
      const postponement = shares.pause(job, error.retryAfterMs);
      metrics.jobs.inc({ outcome: "rate_limited" });
      log.warn({ ...about(job), ...postponement }, "installation is rate-limited");
      return postponement;
    }
    throw error;
  }

  return {
    concurrency: options.concurrency,
    async run(job, lock) {
      const postponement = shares.enter(job);
      if (postponement) return postponement;
      const stopTimer = metrics.runSeconds.startTimer();
      try {
        await triage(job, lock);
        return null;
      } catch (error) {
        return recover(job, error);
      } finally {
        stopTimer();
        shares.leave(job);
        // If another worker took over, the two may have crossed. One more run removes whatever is there twice.
        await lock.confirm().catch(() => queue.add(createJob(job)));
      }
    },
    onFailure({ job, error, attempt, dead }) {
      metrics.jobs.inc({ outcome: dead ? "dead" : "failed" });
      const fields = { ...(job && about(job)), attempt, cause: describeError(error) };
      if (dead) log.error(fields, "job is dead");
      else log.warn(fields, "job failed and will be retried");
    },
  };
}

function about({ installation, repo, number }: Job) {
  return { installation, repo, issue: number };
}

/** The lock is checked in `fetch`, so that no pause for pacing or a retry can come between it and the write. */
function clientForRun(lock: Lock, client: GitHubClient): GitHubClient {
  return withFetch(client, async (url, init) => {
    if (init?.method !== "GET") await lock.confirm();
    const response = await proxyAwareFetch(url, init);
    await nextTurn();
    return response;
  });
}

let lastTurn: Promise<void> = Promise.resolve();

/** Lets one run go on in each turn of the event loop, so that a webhook waits for one run's step and not for all. */
function nextTurn(): Promise<void> {
  lastTurn = lastTurn.then(() => setImmediate());
  return lastTurn;
}
