import type { IncomingMessage } from "node:http";
import type { Logger } from "probot";
import * as z from "zod";
import { describeError } from "../errors.js";
import type { Delivery, Intake } from "../intake.js";
import type { Metrics } from "../metrics.js";

export interface HttpResponse {
  readonly status: number;
  readonly text: string;
  readonly type?: string;
}

export interface ReceiverParts {
  readonly verify: (body: string, signature: string) => Promise<boolean>;
  readonly intake: Intake;
  readonly metrics: Metrics;
  readonly log: Logger;
}

/** An edited comment's payload holds three texts of up to 256 KiB, which JSON's escapes can make six times longer. */
export const MAX_BODY_BYTES = 5 * 1024 * 1024;
/**
 * For all requests together. Anyone can send a body, and its signature can be checked only once it is all in memory.
 */
const MAX_BUFFERED_BYTES = 12 * MAX_BODY_BYTES;

const TOO_LARGE: HttpResponse = { status: 413, text: `the body is larger than ${MAX_BODY_BYTES} bytes` };
const OVERLOADED: HttpResponse = { status: 503, text: "too many large requests at once" };

const headersSchema = z.object({
  "x-github-event": z.string().min(1).max(100),
  "x-github-delivery": z.string().min(1).max(100),
  "x-hub-signature-256": z.string().min(1),
});

/**
 * Answers GitHub's deliveries. Probot's own middleware is not used: it reads a body of any size, logs the payload when
 * a handler fails, and after nine seconds reports success whether or not the event was stored.
 */
export function createReceiver({ verify, intake, metrics, log }: ReceiverParts) {
  const readBody = createBodyReader();

  async function authenticate(request: IncomingMessage): Promise<Delivery | HttpResponse> {
    const headers = headersSchema.safeParse(request.headers).data;
    if (!headers) return { status: 400, text: "the event, delivery or signature header is missing" };
    if (!request.headers["content-type"]?.startsWith("application/json")) {
      return { status: 415, text: "the content type must be application/json" };
    }
    const body = await readBody(request);
    if (typeof body !== "string") return body;
    if (!body || !(await verify(body, headers["x-hub-signature-256"]))) {
      return { status: 400, text: "the signature does not match the webhook secret" };
    }
    try {
      return { id: headers["x-github-delivery"], event: headers["x-github-event"], payload: JSON.parse(body) };
    } catch {
      return { status: 400, text: "the body is not JSON" };
    }
  }

  async function accept(delivery: Delivery): Promise<HttpResponse> {
    const { id, event } = delivery;
    try {
      const outcome = await intake(delivery);
      metrics.events.inc({ event, outcome });
      log.debug({ delivery: id, event, outcome }, "delivery received");
      return { status: outcome === "queued" ? 202 : 200, text: outcome };
    } catch (error) {
      metrics.events.inc({ event, outcome: "refused" });
      log.warn({ delivery: id, event, cause: describeError(error) }, "delivery refused");
      return { status: 503, text: "the event could not be queued" };
    }
  }

  function reject(response: HttpResponse): HttpResponse {
    metrics.rejections.inc({ status: response.status });
    log.warn({ status: response.status, cause: response.text }, "request rejected");
    return response;
  }

  return async (request: IncomingMessage): Promise<HttpResponse> => {
    const stopTimer = metrics.ackSeconds.startTimer();
    const delivery = await authenticate(request);
    const response = "status" in delivery ? reject(delivery) : await accept(delivery);
    stopTimer();
    return response;
  };
}

/** Reads a request's body within MAX_BODY_BYTES and MAX_BUFFERED_BYTES. The rest of a refused body is discarded. */
function createBodyReader(): (request: IncomingMessage) => Promise<string | HttpResponse> {
  let buffered = 0;
  return (request) =>
    new Promise((resolve) => {
      if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) return resolve(TOO_LARGE);
      let chunks: Buffer[] = [];
      let size = 0;
      function settle(result: string | HttpResponse): void {
        request.off("data", collect);
        buffered -= size;
        size = 0;
        chunks = [];
        resolve(result);
      }
      function collect(chunk: Buffer): void {
        chunks.push(chunk);
        size += chunk.length;
        buffered += chunk.length;
        if (size > MAX_BODY_BYTES) settle(TOO_LARGE);
        else if (buffered > MAX_BUFFERED_BYTES) settle(OVERLOADED);
      }
      request.on("data", collect);
      request.on("end", () => settle(Buffer.concat(chunks).toString("utf8")));
      request.on("close", () => settle({ status: 400, text: "the body was cut short" }));
    });
}
