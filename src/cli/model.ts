// The second opinion on the command line.

import type { Settings } from "../config/settings.js";
import { conclude, withOpinion } from "../diagnose/diagnose.js";
import type { Diagnosis, Opinion, Report } from "../diagnose/diagnosis.js";
import { examine } from "../diagnose/examine.js";
import { digestReport } from "../diagnose/model/digest.js";
import { type BatchModel, CONCURRENCY } from "../model/batch.js";
import { createModel, type Model } from "../model/client.js";
import { readEndpoint, VARIABLES } from "../model/endpoint.js";
import { ModelError } from "../model/error.js";
import { asSentence, because } from "../reasons/reason.js";
import { CommandError } from "../terminal/errors.js";
import type { Terminal } from "../terminal/terminal.js";

export interface ModelOptions {
  readonly modelUrl?: string | undefined;
  readonly model?: string | undefined;
}

/** Null where the model gave none. */
export type Ask = (digest: string) => Promise<Opinion | null>;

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

/** Warns once of each cause for which there is no opinion. */
export function asking(model: Model, say: (line: string) => void, signal?: AbortSignal): Ask {
  const causes = new Set<string>();
  return async (digest) => {
    try {
      return await model.ask(digest, signal);
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      const { message: cause } = error;
      if (!causes.has(cause) && !signal?.aborted) say(`warning: ${asSentence(because("no-opinion", { cause }))}`);
      causes.add(cause);
      return null;
    }
  };
}

/** For many issues: it also says how far it has come. */
export function askingAloud(model: BatchModel, say: (line: string) => void, signal?: AbortSignal): Ask {
  const ask = asking(model, say, signal);
  let saidAt = Date.now();
  say(`Asking the model about each issue with a failure, ${CONCURRENCY} at a time.`);
  return async (digest) => {
    const opinion = await ask(digest);
    if (Date.now() - saidAt < PROGRESS_INTERVAL_MS) return opinion;
    saidAt = Date.now();
    say(`So far: ${model.tally()}`);
    return opinion;
  };
}

export async function diagnoseWith(ask: Ask | undefined, report: Report, settings: Settings): Promise<Diagnosis> {
  const examination = examine(report, settings.catalog, settings.project);
  const digest = ask && digestReport(examination);
  return conclude(digest ? withOpinion(examination, await ask(digest), settings.config.model) : examination);
}
