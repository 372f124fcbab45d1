import { checkBypass } from "@actions/http-client/lib/proxy";
import type { ProxyAgent } from "undici";
import { ESCAPING_ADVICE, isServerUrl } from "./url.js";

interface ProxySetting {
  /** The environment variable that it came from, such as HTTPS_PROXY. */
  readonly variable: string;
  readonly address: string;
}

/** A proxy variable that cannot be used, or a request that failed behind a proxy. It never holds the password. */
export class ProxyError extends Error {}

const agents = new Map<string, ProxyAgent>();

/** `fetch`, obeying HTTPS_PROXY, HTTP_PROXY and NO_PROXY, which Node's own ignores. */
export const proxyAwareFetch: typeof fetch = async (input, init) => {
  const proxy = proxyFor(new URL(input instanceof Request ? input.url : input));
  if (!proxy) return fetch(input, init);
  const undici = await import("undici");
  const dispatcher = (await agentFor(proxy)) as never;
  try {
    // Node's `fetch` is built on another release of undici, which may not accept this release's agent.
    return await (undici.fetch as typeof fetch)(input, { ...init, dispatcher });
  } catch (error) {
    if (init?.signal?.aborted || !(error instanceof Error)) throw error;
    throw new ProxyError(`${firstCause(error).message}, using the proxy in ${proxy.variable}`);
  }
};

/**
 * The proxy for a URL, or null for a direct connection. NO_PROXY is read as on a GitHub runner, where loopback is
 * always direct.
 */
export function proxyFor(url: URL): ProxySetting | null {
  const name = url.protocol === "https:" ? "https_proxy" : "http_proxy";
  const variable = process.env[name] ? name : name.toUpperCase();
  const value = process.env[variable]?.trim();
  if (!value || checkBypass(url)) return null;
  const address = value.includes("://") ? value : `http://${value}`;
  if (!isServerUrl(address, "http:", "https:")) {
    throw new ProxyError(`${variable} must be an http(s) URL; ${ESCAPING_ADVICE}`);
  }
  return { variable, address };
}

/** undici is imported only behind a proxy, because it is slow to load. */
export async function agentFor({ address: uri }: ProxySetting): Promise<ProxyAgent> {
  const undici = await import("undici");
  const { username, password } = new URL(uri);
  // undici would not send a user name that has no password, such as a token, so the header is made here.
  const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64");
  const agent =
    agents.get(uri) ?? new undici.ProxyAgent(username || password ? { uri, token: `Basic ${login}` } : { uri });
  agents.set(uri, agent);
  return agent;
}

/** The error behind the generic "fetch failed". */
function firstCause(error: Error): Error {
  const cause = error instanceof AggregateError ? error.errors[0] : error.cause;
  return cause instanceof Error ? firstCause(cause) : error;
}
