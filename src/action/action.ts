import { readFileSync } from "node:fs";
import type { Settings } from "../config/settings.js";
import { createOctokit, type GitHubClient } from "../github/api/client.js";
import { GitHubError } from "../github/api/error.js";
import { readEvent } from "../github/events.js";
import { readSettings } from "../github/read/settings.js";
import { type TriageOptions, triageIssue } from "../github/run.js";
import { InputError } from "../input/error.js";
import { createModel, type Model } from "../model/client.js";
import { readEndpoint, VARIABLES } from "../model/endpoint.js";
import { proxyAwareFetch } from "../network/fetch.js";
import { type Inputs, readInputs } from "./inputs.js";
import { reportOutcome, reportSkip } from "./report.js";
import type { Place, Runner } from "./runner.js";

type Environment = Readonly<Record<string, string | undefined>>;

type Task =
  | {
      readonly kind: "triage";
      readonly issue: { readonly repo: string; readonly number: number };
      readonly edited?: boolean;
    }
  | { readonly kind: "backfill" }
  | { readonly kind: "ignore"; readonly reason: string };

/** The longest that a primary rate limit lasts, and a little more. */
const BACKFILL_MAX_WAIT_MS = 61 * 60_000;

export async function runAction(runner: Runner, env: Environment): Promise<void> {
  try {
    const inputs = readInputs(runner);
    const model = modelOf(inputs, env);
    const task = chooseTask(inputs, env);
    if (task.kind === "ignore") return await reportSkip(runner, task.reason);

    const repo = task.kind === "triage" ? task.issue.repo : required(env, "GITHUB_REPOSITORY");
    const fetch = proxyAwareFetch;
    const octokit = createOctokit({
      token: inputs["github-token"],
      baseUrl: env.GITHUB_API_URL,
      fetch,
      onWait: ({ reason, milliseconds }) => runner.info(`Waiting ${Math.ceil(milliseconds / 1000)} s (${reason}).`),
      ...(task.kind === "backfill" ? { maxWaitMs: BACKFILL_MAX_WAIT_MS } : {}),
    });
    const settings = await loadSettings(runner, octokit, repo, inputs["config-path"]);
    const dryRun = inputs["dry-run"];
    if (task.kind === "backfill") {
      const { runBackfill } = await import("./backfill.js");
      return await runBackfill(runner, octokit, repo, {
        settings,
        fetch,
        model,
        dryRun,
        comments: inputs["backfill-comments"],
      });
    }
    // Whoever names an issue by hand wants the comment that a backfill held back.
    const comments: TriageOptions["comments"] = inputs["issue-number"] === null ? "usual" : "release";
    const outcome = await triageIssue(octokit, task.issue, {
      settings,
      fetch,
      model,
      dryRun,
      comments,
      summarised: true,
      edited: task.edited,
    });
    await reportOutcome(runner, outcome, dryRun);
  } catch (error) {
    runner.fail(describeError(error), placeOf(error));
  }
}

function modelOf(inputs: Inputs, env: Environment): Model | undefined {
  const endpoint = readEndpoint(
    { url: inputs["model-url"], model: inputs.model, key: inputs["model-key"], seconds: env[VARIABLES.seconds] },
    { ...VARIABLES, url: "model-url", model: "model", key: "model-key" },
  );
  return endpoint ? createModel(endpoint, proxyAwareFetch) : undefined;
}

function chooseTask({ "issue-number": number }: Inputs, env: Environment): Task {
  if (typeof number === "number")
    return { kind: "triage", issue: { repo: required(env, "GITHUB_REPOSITORY"), number } };
  if (number === "all" || env.GITHUB_EVENT_NAME === "workflow_dispatch") return { kind: "backfill" };
  const payload: unknown = JSON.parse(readFileSync(required(env, "GITHUB_EVENT_PATH"), "utf8"));
  return readEvent(required(env, "GITHUB_EVENT_NAME"), payload);
}

function required(env: Environment, name: string): string {
  const value = env[name];
  if (!value) throw new Error(`${name} is not set. Outside GitHub Actions, use the traceback-triage command.`);
  return value;
}

async function loadSettings(runner: Runner, octokit: GitHubClient, repo: string, path: string): Promise<Settings> {
  const settings = await readSettings(octokit, repo, path);
  for (const problem of [...settings.problems, ...settings.warnings]) runner.warn(problem.message, placeOf(problem));
  return settings;
}

function describeError(error: unknown): string {
  if (!(error instanceof GitHubError)) return error instanceof Error ? error.message : String(error);
  if (error.fault === "permission") return `${error.message} (add it under \`permissions\` in the workflow)`;
  return error.retryable ? `${error.message} (it is safe to run the job again)` : error.message;
}

function placeOf(error: unknown): Place {
  if (!(error instanceof InputError)) return {};
  return error.line === null ? { file: error.file } : { file: error.file, startLine: error.line };
}
