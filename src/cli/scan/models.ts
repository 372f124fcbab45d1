// The models of a scan: one that advises and one that grades. Either may be absent, and they may be the same.
import { createModel, type Model } from "../../model/client.js";
import { readEndpoint, VARIABLES } from "../../model/endpoint.js";
import { ModelError } from "../../model/error.js";
import { forMeteredBatch } from "../../model/metered.js";
import { CommandError } from "../../terminal/errors.js";
import type { Terminal } from "../../terminal/terminal.js";
import { type ModelOptions, openModel } from "../model.js";
import { openModelCache } from "./model-cache.js";
import type { Scan } from "./scan.js";

export interface ScanModelOptions extends ModelOptions {
  readonly modelCache?: string;
  readonly grade?: boolean;
  readonly gradeModel?: string;
  readonly gradeModelUrl?: string;
}

type Environment = Terminal["env"];

const GRADER_KEY = "TRIAGE_GRADE_MODEL_KEY";

export async function openScanModels(
  options: ScanModelOptions,
  env: Environment,
): Promise<Pick<Scan, "model" | "grader">> {
  const adviser = await openModel(options, env);
  const namesGrader = options.gradeModel !== undefined || options.gradeModelUrl !== undefined;
  const ownGrader = namesGrader ? await openGrader(options, env) : undefined;
  if (!adviser && !ownGrader) {
    if (options.grade || namesGrader)
      throw new CommandError(
        "--grade needs --model-url and --model. To grade the bot without a model, give --grade-model-url and --grade-model instead",
      );
    if (options.modelCache) throw new CommandError("--model-cache goes with --model-url and --model");
  }
  const store = options.modelCache ? openModelCache(options.modelCache) : undefined;
  const model = adviser && forMeteredBatch(adviser, store);
  return { model, grader: ownGrader ? forMeteredBatch(ownGrader, store) : options.grade ? model : undefined };
}

/** The grader's address and name each default to the advising model's. That model's key goes to no other server. */
async function openGrader(options: ScanModelOptions, env: Environment): Promise<Model | undefined> {
  const { modelUrl, gradeModelUrl: url = modelUrl, gradeModel: model = options.model } = options;
  const mayShareKey = !modelUrl || originOf(url) === originOf(modelUrl);
  const key = mayShareKey && !env[GRADER_KEY] ? VARIABLES.key : GRADER_KEY;
  try {
    const endpoint = readEndpoint(
      { url, model, key: env[key], seconds: env[VARIABLES.seconds] },
      { ...VARIABLES, url: "--grade-model-url", model: "--grade-model", key },
    );
    return endpoint ? createModel(endpoint, (await import("../../network/fetch.js")).proxyAwareFetch) : undefined;
  } catch (error) {
    throw error instanceof ModelError ? new CommandError(error.message) : error;
  }
}

function originOf(url = ""): string | null {
  return URL.canParse(url) ? new URL(url).origin : null;
}
