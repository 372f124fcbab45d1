import { spawnSync } from "node:child_process";

export interface Run {
  readonly milliseconds: number;
  readonly megabytes: number;
}

// Loaded before the measured program, it reports the peak resident size in KiB on the way out.
export const REPORT_PEAK = `data:text/javascript,process.on("exit",()=>console.error("\\n"+process.resourceUsage().maxRSS))`;

/** With an empty environment, as the Action is run: a variable such as NODE_EXTRA_CA_CERTS slows every start. */
function runCommand(command: string, args: readonly string[]): { milliseconds: number; stderr: string } {
  const started = performance.now();
  const { status, stderr } = spawnSync(command, args, {
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
    env: {},
  });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} exited with ${status}: ${stderr}`);
  return { milliseconds: performance.now() - started, stderr };
}

export function timeNode(...args: string[]): number {
  return runCommand(process.execPath, args).milliseconds;
}

export function runNode(...args: string[]): Run {
  const { milliseconds, stderr } = runCommand(process.execPath, ["--import", REPORT_PEAK, ...args]);
  return { milliseconds, megabytes: peakIn(stderr) };
}

/** In megabytes, from the output of a program that loaded `REPORT_PEAK`. */
export function peakIn(output: string): number {
  return (Number(output.trim().split("\n").at(-1)) * 1024) / 1e6;
}

type Timed = () => number | Promise<number>;

/** The median of each, taking turns so that a busy spell slows both alike. */
export async function sideBySide(rounds: number, first: Timed, second: Timed): Promise<[number, number]> {
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    times[0].push(await first());
    times[1].push(await second());
  }
  return [median(times[0]), median(times[1])];
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function timeCall(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}
