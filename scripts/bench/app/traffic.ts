import { readFileSync } from "node:fs";
import { botComments, type FakeApp, type Logged, REPORT } from "../../../test/app/fake-app.js";
import type { FakeIssue } from "../../../test/fake-github/issue.js";

export interface Size {
  /** A fifth of them repeat an earlier one. */
  readonly deliveries: number;
  readonly repositories: number;
}

export interface Traffic {
  readonly issues: readonly FakeIssue[];
  /** Each one opens its issue when called, or repeats an earlier delivery. */
  readonly events: readonly (() => Logged)[];
}

export interface Sent {
  /** Milliseconds to each acknowledgement, in ascending order. */
  readonly acknowledged: readonly number[];
  readonly refused: number;
}

export interface Tally {
  readonly issues: number;
  /** Without a comment or without a label. */
  readonly missed: number;
  /** Comments beyond an issue's first, including any that were deleted again. */
  readonly duplicates: number;
}

const CONNECTIONS = 10;
const REPOSITORIES_PER_INSTALLATION = 10;
const REPEAT_EVERY = 5;

// About 9 KB in all, the size of an ordinary report.
const HEALTHY_LOG = Array.from(
  { length: 100 },
  (_, shard) => `INFO 01-02 10:11:12 [loader.py:458] Loading checkpoint shard ${shard} of 100 from /models/base`,
).join("\n");
const BODY = REPORT.body.replace("```\n", `\`\`\`\n${HEALTHY_LOG}\n`);

/** A seeded source of numbers in [0, 1). */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

export function createTraffic({ github }: FakeApp, size: Size): Traffic {
  const random = seeded(1);
  const repos = Array.from({ length: size.repositories }, (_, index) => {
    const installation = 1 + Math.floor(index / REPOSITORIES_PER_INSTALLATION);
    return github.addRepo(`org${installation}/project${index}`, { installation });
  });
  const issues: FakeIssue[] = [];
  const firsts: Logged[] = [];
  const events = Array.from({ length: size.deliveries }, (_, index) => (): Logged => {
    // Repeats follow closely, so that they meet their issue waiting, running and finished.
    const earlier = firsts.at(-1 - Math.floor(random() * Math.min(firsts.length, 50)));
    if (index % REPEAT_EVERY === REPEAT_EVERY - 1 && earlier) return earlier;
    const issue = repos[issues.length % repos.length]?.openIssue({ ...REPORT, body: BODY });
    if (!issue) throw new Error("There must be at least one repository");
    const first = { ...issue.opened(), id: 0n, guid: `delivery-${index}`, at: "" };
    issues.push(issue);
    firsts.push(first);
    return first;
  });
  return { issues, events };
}

/** Sends as fast as the App answers. Like GitHub, it never tries a delivery again. */
export async function send(fake: FakeApp, port: number, events: Traffic["events"]): Promise<Sent> {
  const acknowledged: number[] = [];
  const pending = events.values();
  async function connection(): Promise<void> {
    for (const event of pending) {
      const delivery = event();
      const began = performance.now();
      if ((await fake.deliver(port, delivery)) === 202) acknowledged.push(performance.now() - began);
    }
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  return { acknowledged: acknowledged.sort((a, b) => a - b), refused: events.length - acknowledged.length };
}

export function tally({ github }: FakeApp, { issues }: Traffic): Tally {
  const everCommented = [...github.repos.values()].flatMap((repo) => [...repo.commentOwners.values()]);
  return {
    issues: issues.length,
    missed: issues.filter((issue) => botComments(issue) === 0 || issue.labels.length === 0).length,
    duplicates: everCommented.length - new Set(everCommented).size,
  };
}

/** The most resident memory that the process has had, in MB. Null where there is no /proc. */
export function peakMemory(pid: number): number | null {
  if (process.platform !== "linux") return null;
  const line = readFileSync(`/proc/${pid}/status`, "utf8").split("VmHWM:")[1] ?? "";
  return Math.round((Number.parseInt(line, 10) * 1024) / 1e6);
}
