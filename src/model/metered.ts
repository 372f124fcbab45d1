// A batch that can tell what each issue cost. The client counts only the total, and several issues are asked about at once.
import { AsyncLocalStorage } from "node:async_hooks";
import * as z from "zod";
import { type AnswerStore, type BatchModel, CONCURRENCY, forBatch } from "./batch.js";
import type { ModelClient } from "./client.js";

/** As the server counts them. */
export type Tokens = ModelClient["tokens"];

export interface MeteredModel extends BatchModel {
  /** Gives the result of `work`, and the tokens of the answers that it got. A stored answer counts what it first cost. */
  measure<Value>(work: () => Promise<Value>): Promise<[Value, Tokens]>;
}

export const NO_TOKENS: Tokens = { prompt: 0, completion: 0 };

/** An answer carries its cost in this field, so that the batch remembers and stores the two together. */
const costSchema = z.object({ tokens: z.object({ prompt: z.number(), completion: z.number() }).catch(NO_TOKENS) });

export function forMeteredBatch(client: ModelClient, store?: AnswerStore): MeteredModel {
  const batch = forBatch(fewAtOnce(withCostInAnswers(client)), store);
  const meters = new AsyncLocalStorage<{ tokens: Tokens }>();
  return {
    ...batch,
    async send(prompt, signal) {
      const answer = await batch.send({ ...prompt, schema: z.intersection(prompt.schema, costSchema) }, signal);
      const meter = meters.getStore();
      if (meter) meter.tokens = addTokens(meter.tokens, answer.tokens);
      return prompt.schema.parse(answer);
    },
    async measure(work) {
      const meter = { tokens: NO_TOKENS };
      return [await meters.run(meter, work), meter.tokens];
    },
  };
}

export function addTokens(a: Tokens, b: Tokens): Tokens {
  return { prompt: a.prompt + b.prompt, completion: a.completion + b.completion };
}

export function totalOf({ prompt, completion }: Tokens): number {
  return prompt + completion;
}

/** The client adds to its total just before a request settles, so the growth since the last one is this one's cost. */
function withCostInAnswers(client: ModelClient): ModelClient {
  let counted = { ...client.tokens };
  function takeCost(): Tokens {
    const before = counted;
    counted = { ...client.tokens };
    return { prompt: counted.prompt - before.prompt, completion: counted.completion - before.completion };
  }
  return {
    ...client,
    send: (prompt, signal) =>
      client.send(prompt, signal).then(
        (answer) => ({ ...answer, tokens: takeCost() }),
        (error: unknown) => {
          takeCost();
          throw error;
        },
      ),
  };
}

/** Diagnosing and grading overlap, and together they must not ask one model more than `CONCURRENCY` questions at once. */
function fewAtOnce(client: ModelClient): ModelClient {
  const running = new Set<Promise<unknown>>();
  return {
    ...client,
    async send(prompt, signal) {
      while (running.size >= CONCURRENCY) await Promise.race(running).catch(() => {});
      const answer = client.send(prompt, signal).finally(() => running.delete(answer));
      running.add(answer);
      return answer;
    },
  };
}
