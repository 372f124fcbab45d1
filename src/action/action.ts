import type { Octokit } from "@octokit/core";
import type { Settings } from "../config/settings.js";
import { addRetries, apiBaseUrl, type GitHubClient, USER_AGENT } from "../github/api/client.js";
import { GitHubError } from "../github/api/error.js";
import { type IssueRef, readEvent } from "../github/events.js";
import { readSettings } from "../github/read/settings.js";
import { type TriageOptions, triageIssue } from "../github/run.js";
import { InputError } from "../input/error.js";
import { createModel, type Model } from "../model/client.js";
import { readEndpoint, VARIABLES } from "../model/endpoint.js";
import { proxyAwareFetch } from "../network/fetch.js";
import { type Inputs, readInputs } from "./inputs.js";
import { reportOutcome, reportSkip } from "./report.js";
import type { EventContext, FileLocation, GitHubToolkit, Runner } from "./runner.js";

type Environment = Readonly<Record<string, string | undefined>>;

/** What the workflow run is for. */
type Assignment =
  | { readonly kind: "triage"; readonly issue: IssueRef; readonly edited?: boolean }
  | { readonly kind: "backfill" }
  | { readonly kind: "ignore"; readonly reason: string };

/** A backfill waits out GitHub's hourly rate limit, however much of the hour is left. */
const BACKFILL_MAX_WAIT_MS = 61 * 60_000;
const NO_MODEL = "The config sets model.write, but the inputs model-url and model are empty, so no model is used.";

export async function runAction(runner: Runner, env: Environment): Promise<void> {
  try {
    const inputs = readInputs(runner);
    const model = modelOf(inputs, env);
    const toolkit = await runner.loadToolkit();
    const assignment = readAssignment(inputs, toolkit.context);
    if (assignment.kind === "ignore") return await reportSkip(runner, assignment.reason);

    const repo = assignment.kind === "triage" ? assignment.issue.repo : repoOf(toolkit.context);
    const fetch = proxyAwareFetch;
    const octokit = addRetries(createClient(toolkit, inputs["github-token"]), {
      onWait: ({ reason, milliseconds }) => runner.info(`Waiting ${Math.ceil(milliseconds / 1000)} s (${reason}).`),
      maxWaitMs: assignment.kind === "backfill" ? BACKFILL_MAX_WAIT_MS : undefined,
    });
    const settings = await loadSettings(runner, octokit, repo, inputs["config-path"]);
    if (settings.config.model.write && !model) runner.warn(NO_MODEL);
    const dryRun = inputs["dry-run"];
    if (assignment.kind === "backfill") {
      const { runBackfill } = await import("./backfill.js");
      return await runBackfill(runner, octokit, repo, {
        settings,
        fetch,
        model,
        dryRun,
        comments: inputs["backfill-comments"],
      });
    }
    // A backfill labels issues and holds their comments back. Naming one issue in a manual run releases its comment.
    const trigger: TriageOptions["trigger"] = inputs["issue-number"] === null ? "event" : "manual-run";
    const outcome = await triageIssue(octokit, assignment.issue, {
      settings,
      fetch,
      model,
      dryRun,
      trigger,
      summarised: true,
      edited: assignment.edited,
    });
    await reportOutcome(runner, outcome, dryRun);
  } catch (error) {
    runner.fail(describeError(error), locationOf(error));
  }
}

function modelOf(inputs: Inputs, env: Environment): Model | undefined {
  const endpoint = readEndpoint(
    { url: inputs["model-url"], model: inputs.model, key: inputs["model-key"], seconds: env[VARIABLES.seconds] },
    { ...VARIABLES, url: "model-url", model: "model", key: "model-key" },
  );
  return endpoint ? createModel(endpoint, proxyAwareFetch) : undefined;
}

function readAssignment({ "issue-number": number }: Inputs, context: EventContext): Assignment {
  if (typeof number === "number") return { kind: "triage", issue: { repo: repoOf(context), number } };
  if (number === "all" || context.eventName === "workflow_dispatch") return { kind: "backfill" };
  return readEvent(context.eventName, context.payload);
}

function repoOf({ repo }: EventContext): string {
  return `${repo.owner}/${repo.repo}`;
}

/**
 * `proxyAwareFetch` replaces the toolkit's own `fetch`, so that API calls, attachments and the model take one route.
 */
function createClient({ context, getOctokit }: GitHubToolkit, token: string): Octokit {
  const baseUrl = apiBaseUrl(context.apiUrl);
  return getOctokit(token, { baseUrl, userAgent: USER_AGENT, request: { fetch: proxyAwareFetch } });
}

async function loadSettings(runner: Runner, octokit: GitHubClient, repo: string, path: string): Promise<Settings> {
  const settings = await readSettings(octokit, repo, path);
  for (const problem of [...settings.problems, ...settings.warnings]) runner.warn(problem.message, locationOf(problem));
  return settings;
}

function describeError(error: unknown): string {
  if (!(error instanceof GitHubError)) return error instanceof Error ? error.message : String(error);
  if (error.fault === "permission") return `${error.message} (add it under \`permissions\` in the workflow)`;
  return error.retryable ? `${error.message} (it is safe to run the job again)` : error.message;
}

function locationOf(error: unknown): FileLocation {
  if (!(error instanceof InputError)) return {};
  return error.line === null ? { file: error.file } : { file: error.file, startLine: error.line };
}
