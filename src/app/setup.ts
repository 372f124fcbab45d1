import { appendFileSync, copyFileSync, existsSync } from "node:fs";
import { run, type Server } from "probot";
import { setGlobalDispatcher } from "undici";
import { agentFor, proxyFor } from "../network/fetch.js";

const ENTERPRISE_API_PATH = "/api/v3";

/**
 * Serves Probot's pages for registering a new GitHub App. They read `app.yml` from the working directory, and write
 * the new credentials to `.env` there.
 */
export async function startSetup(manifest: URL): Promise<Server> {
  // Without the file, Probot would silently register an App with no permissions and no events.
  if (!existsSync("app.yml")) copyFileSync(manifest, "app.yml");
  // Probot is about to write the private key to .env, and would create the file readable by everyone.
  appendFileSync(".env", "", { mode: 0o600 });
  // Otherwise Probot may route the new App's deliveries through a public smee.io channel.
  process.env.NO_SMEE_SETUP = "true";
  // The set-up flow knows an Enterprise Server only by Probot's own variables.
  const api = URL.canParse(process.env.GITHUB_API_URL ?? "") ? new URL(process.env.GITHUB_API_URL ?? "") : null;
  if (api?.pathname.startsWith(ENTERPRISE_API_PATH) && !process.env.GHE_HOST) {
    process.env.GHE_HOST = api.host;
    process.env.GHE_PROTOCOL = api.protocol.slice(0, -1);
  }
  // The set-up flow takes no `fetch`, so the proxy is set for the whole of this short-lived process.
  const { GHE_HOST, GHE_PROTOCOL } = process.env;
  const proxy = proxyFor(new URL(GHE_HOST ? `${GHE_PROTOCOL || "https"}://${GHE_HOST}` : "https://api.github.com"));
  if (proxy) setGlobalDispatcher(await agentFor(proxy));
  return run(() => {}, { env: { ...process.env, REDIS_URL: undefined, SENTRY_DSN: undefined } });
}
