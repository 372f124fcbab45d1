import nock from "nock";
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import * as z from "zod";
import { createOctokit } from "../../../src/github/api/client.js";
import { all, each, inRepo } from "../../../src/github/api/request.js";

const API = "https://github.example/api/v3";
const ISSUE = "/repos/acme/widget/issues/1";

function client(options = {}) {
  const waits = [];
  const slept = [];
  const octokit = createOctokit({
    token: "secret",
    baseUrl: `${API}/`,
    writeIntervalMs: 0,
    onWait: (wait) => waits.push(wait),
    sleep: async (milliseconds) => void slept.push(milliseconds),
    ...options,
  });
  return { octokit, waits, slept };
}

beforeAll(() => nock.disableNetConnect());
afterAll(() => nock.restore());
afterEach(() => {
  const pending = nock.pendingMocks();
  nock.cleanAll();
  vi.unstubAllEnvs();
  expect(pending).toEqual([]);
});

describe("requests", () => {
  it("go to GITHUB_API_URL, with a token that is asked for each time", async () => {
    vi.stubEnv("GITHUB_API_URL", API);
    const tokens = ["one", "two"];
    for (const token of tokens) nock(API).get(ISSUE).matchHeader("authorization", `token ${token}`).reply(200, {});
    const { octokit } = client({ baseUrl: undefined, token: async () => tokens.shift() });
    await octokit.request(`GET ${ISSUE}`);
    await octokit.request(`GET ${ISSUE}`);
    expect(tokens).toEqual([]);
  });

  it.each([
    [API, "2022-11-28"],
    ["https://api.github.example", "2026-03-10"],
  ])("to %s name the version %s", async (baseUrl, version) => {
    nock(baseUrl).get(ISSUE).matchHeader("x-github-api-version", version).reply(200, {});
    expect((await client({ baseUrl }).octokit.request(`GET ${ISSUE}`)).status).toBe(200);
  });

  it("are anonymous without a token", async () => {
    nock(API, { badheaders: ["authorization"] })
      .get(ISSUE)
      .reply(200, { number: 1 });
    expect((await client({ token: undefined }).octokit.request(`GET ${ISSUE}`)).data).toEqual({ number: 1 });
  });

  it("that write are spaced out, and reads are not", async () => {
    vi.stubEnv("TRACEBACK_TRIAGE_WRITE_INTERVAL_MS", "600000");
    nock(API).post(`${ISSUE}/labels`).twice().reply(200, []).get(ISSUE).reply(200, {}).post("/graphql").reply(200, {});
    const { octokit, slept } = client({ writeIntervalMs: undefined });
    for (const route of [`POST ${ISSUE}/labels`, `GET ${ISSUE}`, "POST /graphql", `POST ${ISSUE}/labels`]) {
      await octokit.request(route);
    }
    expect(slept).toEqual([expect.closeTo(600_000, -5)]);
  });

  it("refuse an interval that is no number", () => {
    vi.stubEnv("TRACEBACK_TRIAGE_WRITE_INTERVAL_MS", "off");
    expect(() => createOctokit()).toThrow('a number of milliseconds, not "off"');
  });

  it("end with the signal's reason", async () => {
    const stop = new AbortController();
    nock(API).get(ISSUE).reply(429, {}, { "retry-after": "200" });
    const { octokit } = client({ signal: stop.signal, sleep: undefined, onWait: () => stop.abort() });
    await expect(octokit.request(`GET ${ISSUE}`)).rejects.toMatchObject({ name: "AbortError" });
  });
});

describe("rate limits", () => {
  const date = "Tue, 01 Jan 2030 00:00:00 GMT";
  const spent = (seconds) => ({
    date,
    "x-ratelimit-remaining": "0",
    "x-ratelimit-reset": `${Date.parse(date) / 1000 + seconds}`,
  });

  it.each([
    ["retry-after on a 403", 403, { "retry-after": "7" }, 7000],
    ["retry-after on a 429, before the reset", 429, { ...spent(90), "retry-after": "3" }, 3000],
    ["the reset, by GitHub's clock", 403, spent(90), 91_000],
    ["a minute when no time is given", 403, {}, 60_000],
  ])("are waited out: %s", async (_, status, headers, milliseconds) => {
    const message = "You have exceeded a secondary rate limit.";
    nock(API).post(`${ISSUE}/comments`).reply(status, { message }, headers).post(`${ISSUE}/comments`).reply(201, {});
    const { octokit, waits, slept } = client();
    await octokit.request(`POST ${ISSUE}/comments`, { body: "Hello" });
    expect(waits).toEqual([{ reason: "rate-limit", milliseconds }]);
    expect(slept).toEqual([milliseconds]);
  });

  it("include a 422 for posting too quickly", async () => {
    const errors = [{ resource: "IssueComment", code: "unprocessable", message: "was submitted too quickly" }];
    nock(API).post(`${ISSUE}/comments`).reply(422, { message: "Validation Failed", errors });
    nock(API).post(`${ISSUE}/comments`).reply(201, {});
    const { octokit, slept } = client();
    await octokit.request(`POST ${ISSUE}/comments`, { body: "Hello" });
    expect(slept).toEqual([60_000]);
  });

  it("are thrown when the wait is too long, with the time to come back", async () => {
    nock(API).get(ISSUE).reply(403, { message: "API rate limit exceeded" }, spent(1800));
    const failure = { fault: "rate-limit", retryable: true, retryAfterMs: 1_801_000 };
    await expect(client().octokit.request(`GET ${ISSUE}`)).rejects.toMatchObject(failure);
  });

  it("of search stop further searches, and nothing else", async () => {
    nock(API).get("/search/issues").reply(403, {}, spent(50)).get(ISSUE).reply(200, {});
    const { octokit } = client();
    const search = () => octokit.request("GET /search/issues", { request: { retries: 0 } });
    await expect(search()).rejects.toMatchObject({ fault: "rate-limit" });
    await expect(search()).rejects.toMatchObject({ fault: "rate-limit" });
    await octokit.request(`GET ${ISSUE}`);
  });
});

describe("failures", () => {
  it("of the server are retried ever more slowly, and then given up", async () => {
    nock(API).get(ISSUE).replyWithError("reset").get(ISSUE).times(3).reply(503, "<html>\n".repeat(999));
    const { octokit, slept } = client();
    const message = `GitHub answered GET ${API}${ISSUE} with 503: <html>`;
    await expect(octokit.request(`GET ${ISSUE}`)).rejects.toMatchObject({ retryable: true, message });
    expect(slept).toEqual([250, 1000, 4000]);
  });

  it("include an answer that takes too long", async () => {
    nock(API).get(ISSUE).delay(5000).reply(200, {});
    const { octokit } = client({ timeoutMs: 500, retries: 0 });
    await expect(octokit.request(`GET ${ISSUE}`)).rejects.toMatchObject({ fault: "unavailable", status: 0 });
    nock.abortPendingRequests();
  });

  it("never send a comment twice", async () => {
    nock(API).post(`${ISSUE}/comments`).reply(502);
    const { octokit, slept } = client();
    await expect(octokit.request(`POST ${ISSUE}/comments`)).rejects.toMatchObject({ status: 502 });
    expect(slept).toEqual([]);
  });

  it.each([
    [`${ISSUE}/labels`, 403, "Resource not accessible by integration", "permission", "`issues: write`"],
    ["/repos/acme/widget/contents/a", 403, "Resource not accessible by integration", "permission", "`contents: read`"],
    [ISSUE, 403, "Repository was archived so is read-only.", "locked", "archived"],
    [ISSUE, 401, "Bad credentials", "credentials", "expired"],
    [ISSUE, 410, "This issue was deleted", "not-found", "deleted"],
    [ISSUE, 410, "Gone", "rejected", "API version"],
    [ISSUE, 403, "the `acme` organization has an IP allow list enabled", "rejected", "does not admit this machine"],
    [ISSUE, 422, "Validation Failed", "rejected", "422"],
  ])("name their cause and are final: %s %i %s", async (path, status, message, fault, words) => {
    nock(API).get(path).reply(status, { message }, { "x-ratelimit-remaining": "990", "x-ratelimit-reset": "1" });
    const failure = { fault, retryable: false, message: expect.stringContaining(words) };
    await expect(client().octokit.request(`GET ${path}`)).rejects.toMatchObject(failure);
  });
});

describe("lists", () => {
  it("follow the Link header, but never to another server", async () => {
    const link = '<https://old.example/x?page=0>; rel="prev", <https://old.example/api/v3/next?after=a%3D>; rel="next"';
    nock(API)
      .get("/things?per_page=100")
      .reply(200, { things: [1, 2] }, { link });
    nock(API)
      .get("/next?after=a%3D")
      .reply(200, { things: [3] });
    expect(await all(each(client().octokit, "GET /things", {}, z.number(), "things"))).toEqual([1, 2, 3]);
  });
});

it.each(["widget", "acme/widget/issues", "acme/wid get"])("refuses the repository name %j", (name) => {
  expect(() => inRepo(name)).toThrow("OWNER/NAME");
});
