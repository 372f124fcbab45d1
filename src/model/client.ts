// A client for any server with OpenAI's chat-completion API.
import { setTimeout as delay } from "node:timers/promises";
import type { Opinion } from "../diagnose/consultation/opinion.js";
import { type Complaint, remedyFor, requestedWait } from "./api/complaints.js";
import { readAnswer, readCompletion, statusInBody } from "./api/completion.js";
import { OPTIONAL_PARTS, type OptionalPart, requestBody } from "./api/request.js";
import type { Endpoint } from "./endpoint.js";
import { ModelError } from "./error.js";
import { opinionPrompt, type Prompt } from "./prompts.js";

export interface ModelClient {
  readonly name: string;
  /** The tokens so far, as the server counts them. */
  readonly tokens: { readonly prompt: number; readonly completion: number };
  /** @internal */
  send<Answer>(prompt: Prompt<Answer>, signal?: AbortSignal): Promise<Answer>;
}

export interface Model extends ModelClient {
  /** Gives the model's opinion of what `digest` returned. Rejects with a ModelError. */
  ask(digest: string, signal?: AbortSignal): Promise<Opinion>;
}

const DEFAULT_SECONDS = 60;
const ROUTE = "/chat/completions";
/** The waits before each retry, where the server names none. */
const RETRY_WAITS_MS = [250, 1000, 2000];
/** A server that asks for a longer wait counts as down, and a later run asks again. */
const MAX_WAIT_MS = 60_000;
/** A text is halved at most three times to fit a server's context. */
const MIN_SHARE = 1 / 8;
const MAX_RESPONSE_BYTES = 256 * 1024;

/** Nothing is sent until the model is asked. `fetcher` is the `fetch` to use. */
export function createModel(endpoint: Endpoint, fetcher: typeof fetch = fetch): Model {
  const tokens = { prompt: 0, completion: 0 };
  // A part is left out of later requests only if the server has refused it by name.
  const refusedByName = new Set<OptionalPart>();
  let hasWorked = false;
  // One wait holds for all of this client's requests, so that a scan does not go on knocking.
  let resumeAt = 0;
  // The latest request, once requests have to wait for each other. Null while they may be sent together.
  let queue: Promise<unknown> | null = null;

  async function complete(prompt: Prompt<unknown>, signal: AbortSignal | undefined): Promise<string> {
    const refused = new Set(refusedByName);
    const named: OptionalPart[] = [];
    let [share, retries] = [1, 0];
    for (;;) {
      await waitUntil(resumeAt, endpoint, signal);
      const body = requestBody(endpoint.model, prompt, { refused, share });
      const isAlone = queue !== null;
      const sent = Promise.resolve(queue).then(() => post(endpoint, body, fetcher, signal));
      if (isAlone) queue = sent.catch(() => null);
      const response = await sent;
      if (response.status >= 200 && response.status < 300) {
        for (const part of named) refusedByName.add(part);
        hasWorked = true;
        return response.text;
      }
      const remedy = remedyFor(response, { endpoint, hasWorked, hasPictures: prompt.pictures !== undefined });
      if (remedy.action === "wait") {
        const [requested, usual] = [requestedWait(response.headers), RETRY_WAITS_MS[retries++]];
        if (requested !== null) resumeAt = Math.max(resumeAt, Date.now() + requested);
        if (usual === undefined || (requested ?? 0) > MAX_WAIT_MS) throw remedy.error;
        if (requested === null) await waitUntil(Date.now() + usual, endpoint, signal);
      } else if (remedy.action === "shorten" && response.status === 500 && !isAlone) {
        // llama.cpp shares one context between requests, and fails them all when together they fill it. Each may fit alone.
        queue ??= Promise.resolve();
      } else if (remedy.action === "shorten" && share > MIN_SHARE) {
        share /= 2;
      } else if (remedy.action === "drop" && !refused.has(remedy.part)) {
        refused.add(remedy.part);
        named.push(remedy.part);
      } else if ((remedy.action === "simplify" || remedy.action === "drop") && refused.size < OPTIONAL_PARTS.length) {
        for (const part of OPTIONAL_PARTS) refused.add(part);
      } else {
        throw remedy.error;
      }
    }
  }

  const send: Model["send"] = async (prompt, signal) => {
    const completion = readCompletion(await complete(prompt, signal));
    tokens.prompt += completion.usage?.prompt_tokens ?? 0;
    tokens.completion += completion.usage?.completion_tokens ?? 0;
    return readAnswer(completion, prompt.schema);
  };
  return {
    name: endpoint.model,
    tokens,
    send,
    ask: (digest, signal) => send(opinionPrompt({ kind: "diagnosis", digest }), signal),
  };
}

const interrupted = (): ModelError => new ModelError("the request was interrupted", "outage");

async function waitUntil(time: number, { url }: Endpoint, signal: AbortSignal | undefined): Promise<void> {
  const wait = time - Date.now();
  if (wait > MAX_WAIT_MS) throw new ModelError(`${new URL(url).host} has asked for a long pause in requests`, "outage");
  if (wait > 0) await delay(wait, undefined, { signal }).catch(() => Promise.reject(interrupted()));
}

async function post(
  endpoint: Endpoint,
  body: object,
  fetcher: typeof fetch,
  outer: AbortSignal | undefined,
): Promise<Complaint> {
  const { key, seconds = DEFAULT_SECONDS } = endpoint;
  const url = new URL(endpoint.url);
  const base = url.pathname.endsWith("/") ? url.pathname.slice(0, -1) : url.pathname;
  url.pathname = base.endsWith(ROUTE) ? base : base + ROUTE;
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  const timeout = AbortSignal.timeout(Math.ceil(1000 * seconds));
  const signal = outer ? AbortSignal.any([outer, timeout]) : timeout;
  try {
    // A redirect would take the report, and perhaps the key, to an address that nobody gave.
    const response = await fetcher(url, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
      redirect: "manual",
      signal,
    });
    const text = await readText(response);
    return { status: (response.ok && statusInBody(text)) || response.status, headers: response.headers, text };
  } catch (error) {
    if (error instanceof ModelError) throw error;
    if (outer?.aborted) throw interrupted();
    if (timeout.aborted) throw new ModelError(`${url.host} gave no answer within ${seconds} s`, "outage");
    const cause = key ? causeOf(error).replaceAll(key.trim(), "***") : causeOf(error);
    throw new ModelError(`${url.host} could not be reached (${cause})`, "outage");
  }
}

async function readText(response: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_RESPONSE_BYTES)
      throw new ModelError(`the server's answer is larger than ${MAX_RESPONSE_BYTES / 1024} KB`, "answer");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const cause = error instanceof AggregateError ? error.errors[0] : error.cause;
  return cause ? causeOf(cause) : error.message;
}
