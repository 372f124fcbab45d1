import type { Readable, Writable } from "node:stream";
import picocolors from "picocolors";
import { safeLogText } from "../log/safe-line.js";

type Screen = Writable & { readonly isTTY?: boolean; readonly columns?: number };

/** What a command uses of its process. Tests pass their own. */
export interface Terminal {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Screen;
  readonly stderr: Screen;
  readonly env: Readonly<Record<string, string | undefined>>;
  exitCode?: number | string | null | undefined;
  once(signal: "SIGINT" | "SIGTERM", listener: () => void): unknown;
  off(signal: "SIGINT" | "SIGTERM", listener: () => void): unknown;
}

export const EXIT = { failed: 1, badInput: 2, interrupted: 130 } as const;

/** How text for people is laid out. */
export interface Style {
  readonly colors: ReturnType<typeof picocolors.createColors>;
  readonly width: number;
}

const WIDTH = { min: 60, max: 120 };

export function styleOf({ stdout, env }: Terminal, toFile = false): Style {
  const onScreen = !toFile && stdout.isTTY === true;
  const forced = env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : undefined;
  const coloured = !toFile && !env.NO_COLOR && (forced ?? (onScreen && env.TERM !== "dumb"));
  const columns = (onScreen && stdout.columns) || WIDTH.max;
  return { colors: picocolors.createColors(coloured), width: Math.max(WIDTH.min, Math.min(columns, WIDTH.max)) };
}

/** Prints a note, a warning or an error on standard error, apart from the command's result. */
export function tell(terminal: Terminal, message: string): void {
  terminal.stderr.write(`${safeLogText(message)}\n`);
}

/** `1 issue`, or `1,200 issues`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** The first Ctrl-C aborts the signal, so that the work can keep what it has. A second ends the process. */
export async function interruptibly(terminal: Terminal, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const interrupt = (): void => controller.abort();
  terminal.once("SIGINT", interrupt);
  terminal.once("SIGTERM", interrupt);
  try {
    await work(controller.signal);
  } finally {
    terminal.off("SIGINT", interrupt);
    terminal.off("SIGTERM", interrupt);
  }
  if (controller.signal.aborted) terminal.exitCode = EXIT.interrupted;
}
