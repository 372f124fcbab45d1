// Each scenario runs the built App against the fake GitHub on loopback. test/app runs them too, at a small size.
import { type FakeApp, startFakeApp } from "../../../test/app/fake-app.js";
import { cleanUp, metric, spawnApp, startRedis, until } from "../../../test/app/processes.js";
import type { FakeRequest } from "../../../test/fake-github/http.js";
import { createTraffic, peakMemory, type Sent, type Size, seeded, send, type Tally, tally } from "./traffic.js";

export interface Measurement extends Tally, Sent {
  readonly seconds: number;
  /** The peak memory of the process that received the deliveries. */
  readonly peakMb: number | null;
  readonly failedRequests: number;
}

interface Stage {
  readonly fake: FakeApp;
  /** Sends the deliveries between two fractions of the whole. */
  deliver(port: number, from: number, to: number): Promise<void>;
  /** Resolves once this fraction of the issues opened so far has been answered. */
  answered(fraction: number): Promise<void>;
}

/** Shorter waits than in production, or the runs would mostly sleep. */
const SHORT_WAITS = {
  TRACEBACK_TRIAGE_RETRY_SECONDS: "0.1",
  TRACEBACK_TRIAGE_LOCK_SECONDS: "4",
  TRACEBACK_TRIAGE_CATCH_UP_SECONDS: "2",
};

const MIN_WAIT_MS = 120_000;
const WAIT_PER_DELIVERY_MS = 200;

/** One process with its own queue and default settings, and no faults. */
export function burst(size: Size): Promise<Measurement> {
  return measure(size, async ({ fake, deliver }) => {
    const app = await spawnApp(fake.env);
    await deliver(app.port, 0, 1);
    return app;
  });
}

/** A receiver and two workers. One worker is killed, then Redis is killed and restarted, and GitHub is flaky. */
export function redisFaults(size: Size): Promise<Measurement> {
  return measure(size, async ({ fake, deliver, answered }) => {
    failATenth(fake);
    const redis = await startRedis();
    const as = (role: string) =>
      spawnApp({ ...fake.env, ...SHORT_WAITS, REDIS_URL: redis.url, TRACEBACK_TRIAGE_ROLE: role });
    const [receiver, doomed] = await Promise.all([as("receiver"), as("worker")]);
    await deliver(receiver.port, 0, 0.2);
    // The survivor joins late, so that the other is sure to hold jobs when it dies.
    await answered(0.1);
    const held = holdComments(fake);
    await deliver(receiver.port, 0.2, 0.4);
    await until(held.any, "a comment to be under way");
    await as("worker");
    await doomed.stop("SIGKILL");
    held.release();
    await deliver(receiver.port, 0.4, 0.6);
    await redis.kill();
    await deliver(receiver.port, 0.6, 0.7);
    await redis.start();
    await until(async () => (await metric(receiver.port, "queue_depth")) >= 0, "the receiver to reconnect");
    await deliver(receiver.port, 0.7, 1);
    return receiver;
  });
}

/** One process is killed with a full queue, deliveries fail while it is down, and GitHub is flaky. */
export function killAndRestart(size: Size): Promise<Measurement> {
  return measure(size, async ({ fake, deliver }) => {
    failATenth(fake);
    const first = await spawnApp({ ...fake.env, ...SHORT_WAITS });
    await deliver(first.port, 0, 0.3);
    const held = holdComments(fake);
    await deliver(first.port, 0.3, 0.6);
    await until(held.any, "a comment to be under way");
    await first.stop("SIGKILL");
    held.release();
    await deliver(first.port, 0.6, 0.8);
    const second = await spawnApp({ ...fake.env, ...SHORT_WAITS });
    await deliver(second.port, 0.8, 1);
    return second;
  });
}

async function measure(size: Size, play: (stage: Stage) => Promise<{ pid: number; port: number }>) {
  const fake = await startFakeApp();
  try {
    const traffic = createTraffic(fake, size);
    const waitMs = Math.max(MIN_WAIT_MS, size.deliveries * WAIT_PER_DELIVERY_MS);
    const batches: Sent[] = [];
    const began = performance.now();
    const stage: Stage = {
      fake,
      async deliver(port, from, to) {
        batches.push(await send(fake, port, traffic.events.slice(from * size.deliveries, to * size.deliveries)));
      },
      answered: (fraction) =>
        until(() => tally(fake, traffic).missed <= traffic.issues.length * (1 - fraction), "answers", waitMs),
    };
    const app = await play(stage);
    // Giving up here is no error: it shows as missed issues.
    await stage.answered(1).catch(() => {});
    // A repeat that is still queued could yet add a second comment.
    await until(async () => (await metric(app.port, "queue_depth")) === 0, "an empty queue", waitMs);
    return {
      ...tally(fake, traffic),
      acknowledged: batches.flatMap((batch) => batch.acknowledged).sort((a, b) => a - b),
      refused: batches.reduce((sum, batch) => sum + batch.refused, 0),
      seconds: (performance.now() - began) / 1000,
      peakMb: peakMemory(app.pid),
      failedRequests: fake.github.requests.filter(({ status }) => status === 502).length / fake.github.requests.length,
    };
  } finally {
    await cleanUp();
    await fake.github.close();
  }
}

/** Half of the failures come after the request has taken effect. */
function failATenth({ github }: FakeApp): void {
  const random = seeded(2);
  github.fail({ when: () => random() < 0.05, times: Number.POSITIVE_INFINITY });
  github.fail({ when: () => random() < 0.05 / 0.95, times: Number.POSITIVE_INFINITY, after: true });
}

/** Creates comments but never answers: the worst moment for a worker to die. */
function holdComments({ github }: FakeApp): { any(): boolean; release(): void } {
  let holding = true;
  let held = 0;
  const when = ({ method, path }: FakeRequest): boolean =>
    holding && method === "POST" && path.endsWith("/comments") && ++held > 0;
  github.fail({ when, times: Number.POSITIVE_INFINITY, after: true, connection: "hang" });
  return {
    any: () => held > 0,
    release() {
      holding = false;
    },
  };
}
