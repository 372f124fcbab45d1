// One model, asked about many issues in one command.
import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import type { Opinion } from "../diagnose/diagnosis.js";
import type { Model } from "./client.js";
import { ModelError } from "./error.js";

export const CONCURRENCY = 4;
const MAX_OUTAGES_IN_A_ROW = 20;

export interface BatchModel extends Model {
  /** How many different reports it has been asked about, and what that cost. */
  tally(): string;
}

/** Asks once about each digest, so that a backfill writes what it previewed, and gives up on a server that is no use. */
export function forBatch(model: Model): BatchModel {
  const answers = new Map<string, Promise<Opinion>>();
  const counts = { opinions: 0, failures: 0, outages: 0 };
  let final: ModelError | undefined;

  async function ask(digest: string, signal?: AbortSignal): Promise<Opinion> {
    try {
      if (final) throw final;
      const opinion = await model.ask(digest, signal);
      counts.opinions++;
      counts.outages = 0;
      return opinion;
    } catch (error) {
      if (!(error instanceof ModelError) || signal?.aborted) throw error;
      counts.failures++;
      counts.outages = error.fault === "outage" ? counts.outages + 1 : 0;
      if (error.fault === "setting") final ??= error;
      if (counts.outages === MAX_OUTAGES_IN_A_ROW)
        final ??= new ModelError(`it is no longer asked, after ${MAX_OUTAGES_IN_A_ROW} failures in a row`, "outage");
      throw error;
    }
  }

  return {
    tokens: model.tokens,
    ask(digest, signal) {
      const key = createHash("sha256").update(digest).digest("base64");
      const answer = answers.get(key) ?? ask(digest, signal);
      answers.set(key, answer);
      return answer;
    },
    tally() {
      const { opinions, failures } = counts;
      const { prompt, completion } = model.tokens;
      const used = `${prompt + completion} (${prompt} prompt, ${completion} completion)`;
      return `Model opinions: ${opinions} of ${opinions + failures}. Tokens used: ${used}.`;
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
