import type { Diagnosis, Report } from "../diagnose/diagnosis.js";
import { type BatchModel, CONCURRENCY } from "../model/batch.js";
import { createModel, type Model, type ModelClient } from "../model/client.js";
import { type ConsultOptions, consult } from "../model/consult.js";
import { readEndpoint, VARIABLES } from "../model/endpoint.js";
import { ModelError } from "../model/error.js";
import type { ProjectDiagnoser } from "../project-files/diagnoser.js";
import { asSentence, because } from "../reasons/reason.js";
import { CommandError } from "../terminal/errors.js";
import type { Terminal } from "../terminal/terminal.js";

export interface ModelOptions {
  readonly modelUrl?: string | undefined;
  readonly model?: string | undefined;
}

/** Diagnoses a report with a model. Where the model gives no answer, it warns and goes on without. */
export type Ask = (report: Report, options: Omit<ConsultOptions, "model">) => Promise<Diagnosis>;

const PROGRESS_INTERVAL_MS = 10_000;

export async function openModel({ modelUrl, model }: ModelOptions, env: Terminal["env"]): Promise<Model | undefined> {
  const given = { url: modelUrl, model, key: env[VARIABLES.key], seconds: env[VARIABLES.seconds] };
  try {
    const endpoint = readEndpoint(given, { ...VARIABLES, url: "--model-url", model: "--model" });
    return endpoint ? createModel(endpoint, (await import("../network/fetch.js")).proxyAwareFetch) : undefined;
  } catch (error) {
    throw error instanceof ModelError ? new CommandError(error.message) : error;
  }
}

/** Warns once of each cause for which there is no answer. */
export function asking(model: ModelClient, say: (line: string) => void, signal?: AbortSignal): Ask {
  const causes = new Set<string>();
  return async (report, options) => {
    const { diagnosis, failure } = await consult(report, { ...options, model, signal });
    if (failure && !causes.has(failure.message) && !signal?.aborted) {
      causes.add(failure.message);
      say(`warning: ${asSentence(because("no-opinion", { cause: failure.message }))}`);
    }
    return diagnosis;
  };
}

/** For many issues: it also says how far it has come. */
export function askingAloud(model: BatchModel, say: (line: string) => void, signal?: AbortSignal): Ask {
  const ask = asking(model, say, signal);
  let saidAt = Date.now();
  say(`Asking the model about each issue with a failure, ${CONCURRENCY} at a time.`);
  return async (report, options) => {
    const diagnosis = await ask(report, options);
    if (Date.now() - saidAt >= PROGRESS_INTERVAL_MS) {
      saidAt = Date.now();
      say(`So far: ${model.tally()}`);
    }
    return diagnosis;
  };
}

export function diagnoseWith(
  ask: Ask | undefined,
  report: Report,
  options: Parameters<Ask>[1] & Pick<ProjectDiagnoser, "diagnose">,
): Promise<Diagnosis> {
  return ask ? ask(report, options) : options.diagnose(report);
}
