import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import type { Logger } from "probot";
import type { Registry } from "prom-client";
import { AppError, describeError } from "../errors.js";
import type { Options } from "../options.js";
import type { HttpResponse } from "./receiver.js";

export interface ServerParts {
  /** Null in a process whose role is `worker`. */
  readonly receive: ((request: IncomingMessage) => Promise<HttpResponse>) | null;
  /** Why the process is not ready for deliveries, or null if it is. */
  readonly whyNotReady: () => Promise<string | null>;
  readonly registry: Registry;
  readonly log: Logger;
}

export interface Server {
  readonly port: number;
  close(): void;
}

/** GitHub itself gives up after ten seconds, and Enterprise Server after thirty. */
const REQUEST_TIMEOUT_MS = 30_000;
/** Longer than the idle time-out of the usual proxies, which answer 502 if they reuse a connection as it closes. */
const KEEP_ALIVE_MS = 75_000;

export async function startServer(options: Options, parts: ServerParts): Promise<Server> {
  const server = createServer(
    { requestTimeout: REQUEST_TIMEOUT_MS, keepAliveTimeout: KEEP_ALIVE_MS },
    (request, response) => {
      void route(request, options.webhookPath, parts)
        .catch((error: unknown): HttpResponse => {
          parts.log.error({ cause: describeError(error) }, "request failed");
          return { status: 500, text: "internal error" };
        })
        .then(({ status, text, type = "text/plain" }) =>
          response.writeHead(status, { "content-type": type }).end(text),
        );
    },
  );
  await once(server.listen(options.port, options.host), "listening").catch((error: unknown) => {
    throw new AppError(`cannot listen, check HOST and PORT: ${describeError(error)}`);
  });
  return {
    port: (server.address() as AddressInfo).port,
    close: () => server.close().closeAllConnections(),
  };
}

async function route(request: IncomingMessage, webhookPath: string, parts: ServerParts): Promise<HttpResponse> {
  const path = request.url?.split("?")[0];
  // Probot's set-up flow registers the root as the webhook's address.
  if (request.method === "POST" && parts.receive && [webhookPath, `${webhookPath}/`, "/"].includes(path ?? "")) {
    return parts.receive(request);
  }
  switch (request.method === "GET" || request.method === "HEAD" ? path : undefined) {
    case "/ping":
      return { status: 200, text: "PONG" };
    case "/healthz":
      return { status: 200, text: "alive" };
    case "/readyz": {
      const reason = await parts.whyNotReady();
      return reason ? { status: 503, text: reason } : { status: 200, text: "ready" };
    }
    case "/metrics":
      return { status: 200, text: await parts.registry.metrics(), type: parts.registry.contentType };
    default:
      return { status: 404, text: "not found" };
  }
}
