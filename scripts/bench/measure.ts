import { spawnSync } from "node:child_process";

export interface Run {
  readonly milliseconds: number;
  /** Processor time, on all threads together. A busy machine changes it far less than it changes `milliseconds`. */
  readonly cpuMilliseconds: number;
  /** The peak resident size. */
  readonly megabytes: number;
}

/** Give this to `node --import`, and the program prints its `process.resourceUsage()` as it exits. */
export const REPORT_USAGE = `data:text/javascript,process.on("exit",()=>console.error("\\n"+JSON.stringify(process.resourceUsage())))`;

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
  const { milliseconds, stderr } = runCommand(process.execPath, ["--import", REPORT_USAGE, ...args]);
  return { milliseconds, ...usageIn(stderr) };
}

/** Reads the last line of the output of a program that loaded `REPORT_USAGE`. */
export function usageIn(output: string): Omit<Run, "milliseconds"> {
  const usage: NodeJS.ResourceUsage = JSON.parse(output.trim().split("\n").at(-1) ?? "");
  return { cpuMilliseconds: (usage.userCPUTime + usage.systemCPUTime) / 1000, megabytes: (usage.maxRSS * 1024) / 1e6 };
}

type Measure<Value> = () => Value | Promise<Value>;

/** Runs the two in turn, so that a busy spell on the machine slows both alike. */
export async function inTurn<Value>(
  rounds: number,
  first: Measure<Value>,
  second: Measure<Value>,
): Promise<[Value[], Value[]]> {
  const values: [Value[], Value[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    values[0].push(await first());
    values[1].push(await second());
  }
  return values;
}

/** The median time of each, measured in turn. */
export async function sideBySide(
  rounds: number,
  first: Measure<number>,
  second: Measure<number>,
): Promise<[number, number]> {
  const [firstTimes, secondTimes] = await inTurn(rounds, first, second);
  return [median(firstTimes), median(secondTimes)];
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function timeCall(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}
