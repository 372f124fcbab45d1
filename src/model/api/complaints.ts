// What a server's error response means, and what to do about it.
import type { Endpoint } from "../endpoint.js";
import { ModelError, type ModelFault } from "../error.js";
import { OPTIONAL_PARTS, type OptionalPart } from "./request.js";

export interface Complaint {
  readonly status: number;
  readonly headers: Headers;
  readonly text: string;
}

/** What the client knows of the request that was refused. */
export interface Attempt {
  readonly endpoint: Endpoint;
  readonly hasPictures: boolean;
  /** An earlier request succeeded, so the address and the model's name are right. */
  readonly hasWorked: boolean;
}

/** The error to throw, unless the remedy leads to an answer. */
export type Remedy = { readonly error: ModelError } & (
  | { readonly action: "give-up" | "wait" | "shorten" | "simplify" }
  | { readonly action: "drop"; readonly part: OptionalPart }
);

// insufficient_quota, or: Your credit balance is too low
const EMPTY_ACCOUNT = /insufficient[ _](?:quota|credits?|balance|funds)|credit[ _]balance|billing[ _]hard[ _]limit/i;
// Your input was flagged, invalid_prompt or content_filter
const FLAGGED = /flagged|moderation|invalid_prompt|content[ _](?:filter|policy|management)|ResponsibleAI/i;
// This model's maximum context length is 2048 tokens, or exceed_context_size_error
const OVERFLOW =
  /context[ _](?:length|size|window|limit)|maximum allowed length|maximum model length|(?:prompt|input) is too long|too many (?:input )?tokens|exceeds the maximum number of tokens/i;
// image input is not supported
const NO_PICTURES = /image|vision|multi-?modal/i;
// The model `qwen` does not exist; model "qwen" not found; Invalid model name
const UNKNOWN_MODEL =
  /\bmodel\b[^\n]{0,200}?(?:not[ _]found|not exist)|(?:invalid|unknown|not a valid|no such)[ _]model/i;
// Incorrect API key provided
const BAD_KEY = /api[ _-]?key/i;

export function remedyFor({ status, headers, text }: Complaint, { endpoint, hasPictures, hasWorked }: Attempt): Remedy {
  const { host } = new URL(endpoint.url);
  const said = text.slice(0, 2000);
  const error = (what: string, fault: ModelFault): ModelError =>
    new ModelError(`${host} ${what} (status ${status})`, fault);
  const giveUp = (what: string, fault: ModelFault): Remedy => ({ action: "give-up", error: error(what, fault) });
  const badKey = endpoint.key ? "does not accept the key" : "wants a key, and none was given";

  if (status < 400) return giveUp("redirects, which is not followed: give the final address", "setting");
  if (status === 401) return giveUp(badKey, "setting");
  // This comes before the checks for words, because such a response may quote the report.
  if (status < 500 && FLAGGED.test(said))
    return giveUp("refused this one report, which its content filter flagged", "answer");
  if (status === 402 || EMPTY_ACCOUNT.test(said)) return giveUp("says that the account has no credit left", "account");
  if (status === 429) return { action: "wait", error: error("is limiting requests", "outage") };
  if (status === 413 || OVERFLOW.test(said))
    return { action: "shorten", error: error("has too short a context for the report", "answer") };
  if (hasPictures && NO_PICTURES.test(said)) return giveUp("does not take pictures", "answer");

  const part = OPTIONAL_PARTS.find((name) => said.toLowerCase().includes(name));
  const refusal = error("refused the request", "answer");
  // Older llama.cpp refuses a schema with status 500.
  if (part && (status === 500 ? part === "response_format" : status < 500))
    return { action: "drop", part, error: refusal };
  if (status >= 500 || status === 408) {
    return {
      action: status === 501 || headers.get("x-should-retry") === "false" ? "give-up" : "wait",
      error: error("failed", "outage"),
    };
  }
  if (!hasWorked) {
    if (BAD_KEY.test(said)) return giveUp(badKey, "setting");
    if (UNKNOWN_MODEL.test(said)) return giveUp(`has no model named ${JSON.stringify(endpoint.model)}`, "setting");
    if (status === 404 || status === 405)
      return giveUp(
        "has no such route or model: the address must be the API's base, which mostly ends in /v1",
        "setting",
      );
  }
  // A bare 403 may be about the key or about this one input. A scan stops if every request meets it.
  if (status === 403)
    return giveUp("forbids the request: the key may lack access, or a filter may have stopped it", "outage");
  return { action: "simplify", error: refusal };
}

/** How long the server asks us to stay away, in milliseconds. */
export function requestedWait(headers: Headers): number | null {
  const after = headers.get("retry-after") ?? "";
  const waits = [
    Number.parseFloat(headers.get("retry-after-ms") ?? ""),
    after === "" ? Number.NaN : 1000 * Number(after),
    Date.parse(after) - Date.now(),
  ];
  return waits.find((wait) => wait >= 0) ?? null;
}
