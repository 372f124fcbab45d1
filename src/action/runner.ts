import * as core from "@actions/core";
import type * as github from "@actions/github";
import { apiBaseUrl } from "../github/api/client.js";
import { safeLogLine } from "../log/safe-line.js";
import { proxyFor } from "../network/fetch.js";

/** The file and line that an annotation points to. */
export interface FileLocation {
  readonly file?: string;
  readonly startLine?: number;
}

export type EventContext = Pick<typeof github.context, "eventName" | "payload" | "repo" | "apiUrl">;

/** What the Action uses of @actions/github. */
export interface GitHubToolkit {
  readonly context: EventContext;
  readonly getOctokit: typeof github.getOctokit;
}

/** Everything that the Action reads from the runner or tells it. Tests pass their own. */
export interface Runner {
  input(name: string): string;
  output(name: string, value: string): void;
  info(line: string): void;
  warn(line: string, location?: FileLocation): void;
  fail(line: string, location?: FileLocation): void;
  /** Adds Markdown to the job summary. */
  summarise(markdown: string): Promise<void>;
  loadToolkit(): Promise<GitHubToolkit>;
}

// Messages go through `safeLogLine`, because they may quote an issue and the runner obeys commands in its log.
export const actionsRunner: Runner = {
  input: (name) => core.getInput(name),
  output: (name, value) => core.setOutput(name, value),
  info: (line) => core.info(safeLogLine(line)),
  warn: (line, location) => core.warning(safeLogLine(line), location),
  fail: (line, location) => {
    core.error(safeLogLine(line), location);
    process.exitCode = core.ExitCode.Failure;
  },
  summarise: async (markdown) => {
    // Runners other than GitHub's may have no job summary.
    if (process.env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(markdown, true).write();
  },
  loadToolkit: async () => {
    // @actions/github sets up the proxy as it is imported, and crashes on a bare `host:port`. `proxyFor` completes such
    // an address, and refuses one that cannot be used with a clear message.
    const proxy = proxyFor(new URL(apiBaseUrl()));
    if (proxy) process.env[proxy.variable] = proxy.address;
    return import("@actions/github");
  },
};
