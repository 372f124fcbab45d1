import { setImmediate } from "node:timers/promises";
import type { Logger } from "probot";
import type { GitHubClient } from "../../github/api/client.js";
import { isFault } from "../../github/api/error.js";
import { type Outcome, triageIssue } from "../../github/run.js";
import { createModel } from "../../model/client.js";
import { proxyAwareFetch } from "../../network/fetch.js";
import type { Diagnose } from "../../project-files/diagnoser.js";
import { asSentence, type MessageId } from "../../reasons/reason.js";
import { AppError, describeError } from "../errors.js";
import { createFilesCache } from "../files-cache.js";
import { type GitHubApp, withFetch } from "../github-app.js";
import type { Metrics } from "../metrics.js";
import type { Options } from "../options.js";
import { createJob, type Job } from "../queue/job.js";
import type { JobRunner, Lock, Postponement, Queue } from "../queue/queue.js";
import { createSettingsCache } from "../settings-cache.js";
import type { Diagnoser } from "./diagnoser.js";
import { createScheduler } from "./fair-scheduling.js";

export interface Services {
  readonly github: GitHubApp;
  readonly queue: Queue;
  readonly metrics: Metrics;
  readonly log: Logger;
}

/** The other warnings are not logged because they name attachments, and the log must hold no issue text. */
const LOGGED_WARNINGS: readonly MessageId[] = [
  "label-archived",
  "no-opinion",
  "opinion-kept",
  "no-such-docs",
  "unknown-command",
];

/** Runs the queue's jobs: each one triages an issue. */
export function createWorker(options: Options, parts: Services, diagnoser: Diagnoser): JobRunner {
  const { github, queue, metrics, log } = parts;
  const scheduler = createScheduler();
  const settingsFor = createSettingsCache(options.settingsMs, log);
  const filesFor = createFilesCache(options.settingsMs);
  const model = options.model ? createModel(options.model, proxyAwareFetch) : undefined;

  async function triage(job: Job, lock: Lock): Promise<void> {
    const client = github.installation(job.installation);
    const [settings, botLogin] = await Promise.all([settingsFor(job, client), github.botLogin()]);
    if (!settings) {
      metrics.jobs.inc({ outcome: "broken_config" });
      log.warn(logFields(job), "issue skipped, as the config is broken");
      return;
    }
    const issue = { repo: job.repo, number: job.number };
    const diagnose: Diagnose = (report, current) => diagnoser(job.repo, current, report);
    const loadFiles = filesFor(job, settings.config, client);
    const triageOptions = { settings, botLogin, diagnose, loadFiles, model, fetch: proxyAwareFetch };
    const outcome = await triageIssue(clientForRun(lock, client), issue, triageOptions);
    for (const warning of outcome.warnings)
      if (LOGGED_WARNINGS.includes(warning.id)) log.warn(logFields(job), asSentence(warning));
    if (outcome.unfinished) throw new AppError("a request that the verdict depends on failed");
    recordOutcome(job, outcome);
  }

  function recordOutcome(job: Job, { result, skipped, writes, retracted }: Outcome): void {
    metrics.jobs.inc({ outcome: skipped ? "skipped" : "done" });
    metrics.latencySeconds.observe(Math.max(Date.now() - job.queuedAt, 0) / 1000);
    if (retracted) metrics.retractions.inc();
    else if (writes.length > 0 && result) metrics.verdicts.inc({ verdict: result.verdict });
    const signature = result?.findings[0]?.signature;
    log.info(
      { ...logFields(job), verdict: result?.verdict, signature, skipped, writes: writes.length },
      "issue triaged",
    );
  }

  function handleError(job: Job, error: unknown): Postponement | null {
    if (isFault(error, "credentials")) github.forgetToken(job.installation);
    if (isFault(error, "rate-limit")) {
      const postponement = scheduler.pause(job, error.retryAfterMs);
      metrics.jobs.inc({ outcome: "rate_limited" });
      log.warn({ ...logFields(job), ...postponement }, "installation is rate-limited");
      return postponement;
    }
    throw error;
  }

  return {
    concurrency: options.concurrency,
    async run(job, lock) {
      const postponement = scheduler.enter(job);
      if (postponement) return postponement;
      const stopTimer = metrics.runSeconds.startTimer();
      try {
        await triage(job, lock);
        return null;
      } catch (error) {
        return handleError(job, error);
      } finally {
        stopTimer();
        scheduler.leave(job);
        // If the lock passed to another worker, both may have commented. One more run deletes the second comment.
        await lock.confirm().catch(() => queue.add(createJob(job)));
      }
    },
    onFailure({ job, error, attempt, dead }) {
      metrics.jobs.inc({ outcome: dead ? "dead" : "failed" });
      const fields = { ...(job && logFields(job)), attempt, cause: describeError(error) };
      if (dead) log.error(fields, "job is dead");
      else log.warn(fields, "job failed and will be retried");
    },
  };
}

function logFields({ installation, repo, number }: Job) {
  return { installation, repo, issue: number };
}

/**
 * A client that confirms the job's lock before each write. It does so in `fetch`, after any wait for pacing or a retry.
 */
function clientForRun(lock: Lock, client: GitHubClient): GitHubClient {
  return withFetch(client, async (url, init) => {
    if (init?.method !== "GET") await lock.confirm();
    const response = await proxyAwareFetch(url, init);
    await nextTurn();
    return response;
  });
}

let lastTurn: Promise<void> = Promise.resolve();

/** Resumes only one job in each turn of the event loop, so that a burst of GitHub's responses cannot delay webhooks. */
function nextTurn(): Promise<void> {
  lastTurn = lastTurn.then(() => setImmediate());
  return lastTurn;
}
