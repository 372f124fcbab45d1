// npm run bench:app [-- SCENARIO...]: exits 1 if a target is missed.
import { cpus, loadavg } from "node:os";
import { HAS_REDIS } from "../../../test/app/processes.js";
import { burst, killAndRestart, type Measurement, redisFaults } from "./scenarios.js";

const SIZE = { deliveries: 2000, repositories: 50 };
const SCENARIOS = { burst, "redis-faults": redisFaults, "kill-and-restart": killAndRestart };
const ACK_TARGET_MS = 100;
const MEMORY_TARGET_MB = 300;

function percentile({ acknowledged }: Measurement, fraction: number): number {
  return acknowledged[Math.ceil(acknowledged.length * fraction) - 1] ?? Number.POSITIVE_INFINITY;
}

function shortfalls(name: string, measured: Measurement): string[] {
  const always = { "an issue was missed": measured.missed > 0, "a comment was repeated": measured.duplicates > 0 };
  const withoutFaults = {
    "a delivery was refused": measured.refused > 0,
    [`acknowledgements took ${ACK_TARGET_MS} ms or more`]: percentile(measured, 0.99) >= ACK_TARGET_MS,
    [`memory reached ${MEMORY_TARGET_MB} MB`]: (measured.peakMb ?? 0) >= MEMORY_TARGET_MB,
  };
  const checks = Object.entries({ ...always, ...(name === "burst" ? withoutFaults : {}) });
  return checks.filter(([, failed]) => failed).map(([what]) => `${name}: ${what}`);
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENARIOS);
const problems = chosen.filter((name) => !Object.hasOwn(SCENARIOS, name)).map((name) => `${name}: no such scenario`);
const rows: Record<string, object> = {};
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
for (const [name, scenario] of Object.entries(SCENARIOS).filter(([name]) => chosen.includes(name))) {
  if (scenario === redisFaults && !HAS_REDIS) {
    problems.push(`${name}: not run, as redis-server is not on PATH`);
    continue;
  }
  console.log(`${name}: ${SIZE.deliveries} deliveries over ${SIZE.repositories} repositories`);
  const measured = await scenario(SIZE);
  const { issues, missed, duplicates, refused, peakMb, seconds, failedRequests } = measured;
  rows[name] = {
    issues,
    missed,
    duplicates,
    refused,
    "502s %": Math.round(failedRequests * 100),
    "ack p50 ms": Math.round(percentile(measured, 0.5)),
    "ack p99 ms": Math.round(percentile(measured, 0.99)),
    "peak MB": peakMb,
    seconds: Math.round(seconds),
  };
  problems.push(...shortfalls(name, measured));
}
console.table(rows);
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
