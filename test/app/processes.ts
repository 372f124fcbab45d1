// Real processes on loopback: the built App and redis-server.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const HAS_REDIS = spawnSync("redis-server", ["--version"]).status === 0;

export interface Running {
  readonly pid: number;
  /** Both streams so far. */
  output(): string;
  signal(name: NodeJS.Signals): void;
  /** Resolves to the exit status, or null if a signal ended the process. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
  readonly exited: Promise<number | null>;
}

const children = new Set<ChildProcess>();
const folders: string[] = [];

export async function until(done: () => unknown, what: string, limitMs = 120_000): Promise<void> {
  const deadline = Date.now() + limitMs;
  while (!(await done())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(25);
  }
}

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "traceback-triage-app-"));
  folders.push(folder);
  return folder;
}

/** Ends the processes and removes the folders that this module made. */
export async function cleanUp(): Promise<void> {
  await Promise.all([...children].map((child) => child.kill("SIGKILL") && once(child, "close")));
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

export function run(command: string, args: string[], env: Record<string, string>, cwd: string): Running {
  const child = spawn(command, args, { cwd, env: { PATH: process.env.PATH, ...env } });
  children.add(child);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output += chunk;
    });
  }
  const exited = once(child, "close").then(([status]) => {
    children.delete(child);
    return status as number | null;
  });
  return {
    pid: child.pid ?? 0,
    output: () => output,
    signal: (name) => void child.kill(name),
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
    exited,
  };
}

/** Starts the bundle in an empty folder, so that no .env or key of the checkout reaches it. */
export async function spawnApp(env: Record<string, string>, root = ROOT): Promise<Running & { port: number }> {
  const app = run(process.execPath, [join(root, "dist/app.js")], env, temporaryFolder());
  const listening = () => app.output().match(/"port":(\d+).*"listening"/);
  await Promise.race([until(listening, "the App to listen"), app.exited]);
  if (!listening()) throw new Error(`The App did not start:\n${app.output()}`);
  return { ...app, port: Number(listening()?.[1]) };
}

/**
 * A port for a program that cannot choose its own. It is below the range from which the system gives ports out, so no
 * other socket gets it by chance before the program listens, or while the program restarts.
 */
export async function freePort(): Promise<number> {
  const port = randomInt(20_000, 32_000);
  const server = createServer().listen(port, "127.0.0.1");
  try {
    await once(server, "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return freePort();
    throw error;
  }
  await once(server.close(), "close");
  return port;
}

export interface RedisServer {
  readonly url: string;
  kill(): Promise<unknown>;
  signal(name: NodeJS.Signals): void;
  /** On the same port and files. */
  start(): Promise<void>;
}

export async function startRedis({ persistent = true } = {}): Promise<RedisServer> {
  if (!HAS_REDIS) throw new Error("redis-server is not on PATH");
  const port = await freePort();
  const folder = temporaryFolder();
  // On a busy disk, Redis by default answers before it has written, so a kill would lose a job that it had taken.
  const storage = ["--save", "", "--appendonly", persistent ? "yes" : "no", "--appendfsync", "always"];
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, ...storage];
  let server: Running;
  async function start(): Promise<void> {
    server = run("redis-server", args, {}, folder);
    await until(() => server.output().includes("Ready to accept connections"), "Redis to start");
  }
  await start();
  return {
    url: `redis://127.0.0.1:${port}`,
    kill: () => server.stop("SIGKILL"),
    signal: (name) => server.signal(name),
    start,
  };
}

export async function get(port: number, path: string): Promise<{ status: number; text: string }> {
  const response = await fetch(`http://127.0.0.1:${port}${path}`);
  return { status: response.status, text: await response.text() };
}

/** The sum of the series whose name and labels begin with `series`; NaN if there is none. */
export async function metric(port: number, series: string): Promise<number> {
  const lines = (await get(port, "/metrics")).text.split("\n");
  const values = lines.filter((line) => line.startsWith(`traceback_triage_${series}`));
  return values.length === 0 ? Number.NaN : values.reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0);
}
