import { gzipSync } from "node:zlib";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { createOctokit } from "../../src/github/api/client.js";
import { proxyAwareFetch as fetch } from "../../src/network/fetch.js";
import { freePort } from "../app/processes.js";
import { startScene } from "../github/scene.js";
import { startProxy } from "./proxy.js";

beforeEach(() => {
  for (const name of ["http_proxy", "https_proxy", "no_proxy"]) {
    for (const spelling of [name, name.toUpperCase()]) vi.stubEnv(spelling, undefined);
  }
});
afterEach(() => vi.unstubAllEnvs());

async function start(proxied, options = {}) {
  const { github } = await startScene();
  const proxy = await startProxy(github.url);
  if (proxied) vi.stubEnv("HTTP_PROXY", proxy.url.replace("//", "//me:p%40ss@"));
  const baseUrl = proxied ? `http://${proxy.host}` : github.url;
  const octokit = createOctokit({
    token: "workflow-token",
    baseUrl,
    fetch,
    retries: 0,
    writeIntervalMs: 0,
    ...options,
  });
  return { github, proxy, octokit, baseUrl };
}

describe.each([
  ["directly", false],
  ["through a proxy", true],
])("a request that goes %s", (_, proxied) => {
  it("sends and reads text outside ASCII, packed or not", async () => {
    const { github, octokit, proxy } = await start(proxied);
    const body = "未找到命令 🙁".repeat(9000);
    github.route("POST /plain", (request) => ({ status: 201, json: request.body }));
    github.route("POST /packed", (request) => ({
      raw: gzipSync(JSON.stringify(request.body)),
      headers: { "content-encoding": "gzip" },
    }));
    expect(await octokit.request("POST /plain", { body })).toMatchObject({ status: 201, data: { body } });
    expect(await octokit.request("POST /packed", { body })).toMatchObject({ data: { body } });
    expect([...proxy.logins]).toEqual(proxied ? [`Basic ${btoa("me:p@ss")}`] : []);
  });

  it.each([
    [{ connection: "reset" }, 0],
    [{ connection: "hang" }, 0],
    [{ status: 503, raw: "<html>", headers: { "content-type": "text/html" } }, 503],
  ])("fails in a way that may be retried for %j", async (fault, status) => {
    const { github, octokit } = await start(proxied, fault.connection === "hang" ? { timeoutMs: 200 } : {});
    github.fail(fault);
    await expect(octokit.request("GET /app")).rejects.toMatchObject({ fault: "unavailable", status });
  });

  it("stops waiting for the rest of an answer when told to", async () => {
    const { github, baseUrl } = await start(proxied);
    github.fail({ status: 200, raw: "{", headers: { "content-length": "99" } });
    const stop = new AbortController();
    const rest = (await fetch(`${baseUrl}/app`, { signal: stop.signal })).text();
    stop.abort();
    await expect(rest).rejects.toMatchObject({ name: "AbortError" });
  });
});

it("uses no proxy for loopback, nor for a host in NO_PROXY", async () => {
  const { github, proxy, baseUrl } = await start(true);
  github.route("GET /here", () => ({ json: {} }));
  expect((await fetch(`${github.url}/here`)).status).toBe(200);
  vi.stubEnv("NO_PROXY", `example.com, ${new URL(baseUrl).hostname}`);
  const direct = vi.spyOn(globalThis, "fetch").mockResolvedValueOnce(new Response("direct"));
  expect(await (await fetch(`${baseUrl}/here`)).text()).toBe("direct");
  direct.mockRestore();
  expect([...proxy.asked]).toEqual([]);
});

it("takes a proxy without its scheme, and a login that is only a token", async () => {
  const { proxy, octokit } = await start(true);
  vi.stubEnv("http_proxy", proxy.url.replace("http://", "token@"));
  await octokit.request("GET /app");
  expect([...proxy.logins]).toEqual([`Basic ${btoa("token:")}`]);
});

it("says when it is the proxy that fails, or its variable that is wrong", async () => {
  const { octokit } = await start(true);
  vi.stubEnv("HTTP_PROXY", `http://me:hunter2@127.0.0.1:${await freePort()}`);
  await expect(octokit.request("GET /app")).rejects.toThrow(/ECONNREFUSED [\d.:]+, using the proxy in HTTP_PROXY$/);
  vi.stubEnv("HTTP_PROXY", "socks5://127.0.0.1:1");
  await expect(octokit.request("GET /app")).rejects.toThrow("HTTP_PROXY must be an http(s) URL");
});
