import { createProbot, type Logger, type Probot } from "probot";
import { proxyFor } from "../network/fetch.js";
import { type DiagnosisPool, openDiagnosisPool } from "../workers/pool.js";
import { keepCatchingUp } from "./catch-up/schedule.js";
import { AppError, describeError } from "./errors.js";
import { createGitHubApp } from "./github-app.js";
import { createReceiver } from "./http/receiver.js";
import { startServer } from "./http/server.js";
import { createIntake } from "./intake.js";
import { APP_POOL, createDiagnoser } from "./jobs/diagnoser.js";
import { createWorker } from "./jobs/worker.js";
import { createLog } from "./log.js";
import { createMetrics } from "./metrics.js";
import { type Environment, type Options, readOptions, withoutBlanks } from "./options.js";
import { createMemoryQueue } from "./queue/memory.js";
import type { Queue } from "./queue/queue.js";

export interface App {
  readonly port: number;
  /** Refuses further deliveries, drains the queue and closes every connection. */
  stop(): Promise<void>;
}

/** Probot's features that need packages which the bundle does not hold. */
const UNSUPPORTED = {
  WEBHOOK_PROXY_URL: "run smee-client beside the App to forward deliveries",
  SENTRY_DSN: "collect the App's log instead",
};

const REDIS_ERROR_QUIET_MS = 10_000;

/** What tests replace. */
interface Overrides {
  readonly log?: Logger;
  readonly pool?: Pick<DiagnosisPool, "run">;
}

export async function startApp(env: Environment, overrides: Overrides = {}): Promise<App> {
  const options = readOptions(env);
  // This throws if a proxy variable is malformed, which would otherwise fail every job later.
  proxyFor(new URL(options.baseUrl));
  const probot = await openProbot(env, overrides.log ?? createLog(options.log));
  const { log } = probot;
  for (const [name, advice] of Object.entries(UNSUPPORTED)) {
    if (env[name]) log.warn(`${name} has no effect here: ${advice}`);
  }

  const github = await createGitHubApp(probot, options);
  const queue = await openQueue(options, log);
  const metrics = createMetrics(queue);
  const stopping = new AbortController();
  const accept = createIntake(queue);
  const receive = createReceiver({
    verify: (body, signature) => probot.webhooks.verify(body, signature),
    intake: (delivery) => (stopping.signal.aborted ? Promise.reject(new AppError("stopping")) : accept(delivery)),
    metrics,
    log,
  });
  const server = await startServer(options, {
    receive: options.role === "worker" ? null : receive,
    whyNotReady: async () => (stopping.signal.aborted ? "stopping" : queue.probe()),
    registry: metrics.registry,
    log,
  }).catch(async (error: unknown) => {
    await queue.close(0);
    throw error;
  });

  if (options.role !== "receiver") {
    // The pool is never closed, as an idle thread does not keep the process alive.
    const pool = overrides.pool ?? openDiagnosisPool(APP_POOL);
    const parts = { github, queue, metrics, log };
    queue.work(createWorker(options, parts, createDiagnoser(pool)));
    if (options.catchUpWindowMs > 0) void keepCatchingUp(options, parts, stopping.signal);
  }
  const { host, role, redisUrl } = options;
  log.info({ host, port: server.port, role, queue: redisUrl ? "redis" : "in-process" }, "listening");

  return {
    port: server.port,
    async stop() {
      stopping.abort();
      log.info("draining");
      const unfinished = await queue.close(options.drainMs);
      server.close();
      log[unfinished > 0 ? "warn" : "info"]({ unfinished }, "stopped");
    },
  };
}

async function openProbot(env: Environment, log: Logger): Promise<Probot> {
  try {
    // Probot would connect to Redis for its own rate limiter, which the App's clients do not use.
    const own = { ...withoutBlanks(env), REDIS_URL: "", SENTRY_DSN: "" };
    return await createProbot({ env: own, overrides: { log } }).ready();
  } catch (error) {
    if (!String(error).includes("privateKey")) throw error;
    throw new AppError("no private key was found: PRIVATE_KEY or PRIVATE_KEY_PATH must give the App's .pem file");
  }
}

async function openQueue(options: Options, log: Logger): Promise<Queue> {
  const { redisUrl } = options;
  if (!redisUrl) return createMemoryQueue(options);
  const { openRedisQueue } = await import("./queue/redis.js");
  // While Redis is down, every connection fails twice a second. Only some of those errors are logged.
  let quietUntil = 0;
  return openRedisQueue({ ...options, redisUrl }, (error) => {
    if (Date.now() < quietUntil) return;
    quietUntil = Date.now() + REDIS_ERROR_QUIET_MS;
    log.error({ cause: describeError(error) }, "Redis failed");
  });
}
