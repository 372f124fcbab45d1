// One model, asked about many issues in one command.
import { hash } from "node:crypto";
import { Readable } from "node:stream";
import type { ModelClient } from "./client.js";
import { ModelError } from "./error.js";
import type { Prompt } from "./prompts.js";

export const CONCURRENCY = 4;
const MAX_OUTAGES_IN_A_ROW = 20;

/** Where answers are kept between commands, by a hash of the model's name and the whole prompt. */
export interface AnswerStore {
  get(key: string): unknown;
  add(key: string, answer: unknown): void;
}

export interface BatchModel extends ModelClient {
  /** Aborts, with the ModelError as its reason, once the account turns out to be empty. */
  readonly outOfCredit: AbortSignal;
  /** How many questions were answered, and what that cost. */
  tally(): string;
}

/** Asks each question once, so that a backfill writes what it previewed, and gives up on a server that is of no use. */
export function forBatch(model: ModelClient, store?: AnswerStore): BatchModel {
  const answers = new Map<string, Promise<unknown>>();
  const counts = { answered: 0, recalled: 0, failed: 0, outagesInARow: 0 };
  const outOfCredit = new AbortController();
  let fatal: ModelError | null = null;

  async function send(key: string, prompt: Prompt<unknown>, signal?: AbortSignal): Promise<unknown> {
    const stored = prompt.schema.safeParse(store?.get(key));
    if (stored.success) {
      counts.recalled++;
      return stored.data;
    }
    try {
      if (fatal) throw fatal;
      const answer = await model.send(prompt, signal);
      store?.add(key, answer);
      counts.answered++;
      counts.outagesInARow = 0;
      return answer;
    } catch (error) {
      if (!(error instanceof ModelError) || signal?.aborted) throw error;
      counts.failed++;
      counts.outagesInARow = error.fault === "outage" ? counts.outagesInARow + 1 : 0;
      if (error.fault === "setting" || error.fault === "account") fatal ??= error;
      if (error.fault === "account") outOfCredit.abort(error);
      if (counts.outagesInARow === MAX_OUTAGES_IN_A_ROW) {
        fatal ??= new ModelError(`it is no longer asked, after ${MAX_OUTAGES_IN_A_ROW} failures in a row`, "outage");
      }
      throw error;
    }
  }

  return {
    name: model.name,
    tokens: model.tokens,
    outOfCredit: outOfCredit.signal,
    async send(prompt, signal) {
      const key = hash("sha256", JSON.stringify([model.name, prompt.instructions, prompt.text, prompt.pictures]));
      const answer = answers.get(key) ?? send(key, prompt, signal);
      answers.set(key, answer);
      return prompt.schema.parse(await answer);
    },
    tally() {
      const { answered, recalled, failed } = counts;
      const { prompt, completion } = model.tokens;
      const fromFile = recalled > 0 ? `, ${recalled} of them from the file` : "";
      const used = `${prompt + completion} (${prompt} prompt, ${completion} completion)`;
      return `Model answers: ${answered + recalled} of ${answered + recalled + failed}${fromFile}. Tokens used: ${used}.`;
    },
  };
}

/** Works on a few items at a time, and keeps their order. */
export function mapFewAtOnce<In, Out>(
  items: Iterable<In> | AsyncIterable<In>,
  work: (item: In) => Promise<Out>,
): AsyncIterable<Out> {
  return Readable.from(items).map(work, { concurrency: CONCURRENCY });
}
