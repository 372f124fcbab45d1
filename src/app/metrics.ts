import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Queue } from "./queue/queue.js";

export type Metrics = ReturnType<typeof createMetrics>;

/** No label names a repository, because /metrics needs no login and each label value would add a series. */
export function createMetrics(queue: Pick<Queue, "depth">) {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const named = (name: string, help: string) => ({ name: `traceback_triage_${name}`, help, registers: [registry] });
  const counter = <Label extends string>(name: string, help: string, ...labelNames: Label[]) =>
    new Counter({ ...named(name, help), labelNames });
  const histogram = (name: string, help: string, buckets: number[]) => new Histogram({ ...named(name, help), buckets });

  new Gauge({
    ...named("queue_depth", "Jobs in the queue, by state"),
    labelNames: ["state"],
    async collect() {
      // While Redis is down the depth is unknown, but the other metrics must still be served.
      const depth = await queue.depth().catch(() => ({}));
      this.reset();
      for (const [state, jobs] of Object.entries<number>(depth)) this.set({ state }, jobs);
    },
  });

  return {
    registry,
    events: counter("events_total", "Signed deliveries, by event and what became of them", "event", "outcome"),
    rejections: counter("rejected_requests_total", "Requests that were no valid delivery, by status", "status"),
    jobs: counter("jobs_total", "Attempts at a job, by how they ended", "outcome"),
    verdicts: counter("verdicts_total", "Runs that changed an issue, by verdict", "verdict"),
    retractions: counter("retractions_total", "Verdicts taken back after a person overruled them"),
    catchUps: counter("catch_ups_total", "Searches for missed events, by how they ended", "outcome"),
    caughtUp: counter("caught_up_jobs_total", "Jobs queued by a catch-up"),
    ackSeconds: histogram("ack_seconds", "From a request's arrival to its answer", [0.005, 0.025, 0.1, 0.5, 2, 10]),
    runSeconds: histogram("run_seconds", "One run on one issue", [0.1, 0.5, 1, 2.5, 5, 15, 60]),
    latencySeconds: histogram("latency_seconds", "From queued to done", [0.5, 2, 5, 15, 60, 300, 1800, 7200]),
  };
}
