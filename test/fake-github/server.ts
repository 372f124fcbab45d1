// A stateful stand-in for GitHub's API, on loopback.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { addGraphql } from "./graphql.js";
import { type Answer, type FakeRequest, type Handler, Refusal } from "./http.js";
import { addIssueRoutes } from "./issue-routes.js";
import { FakeRepo, type NewRepo } from "./repo.js";
import { addRepoRoutes } from "./repo-routes.js";

export const ACTIONS_BOT = "github-actions[bot]";
export const APP_BOT = "traceback-triage[bot]";

export interface Fault extends Answer {
  /** Which requests fail: a test, or a pattern for `METHOD /path`. All by default. */
  readonly when?: RegExp | ((request: FakeRequest) => boolean);
  /** Fail after the request has taken effect. */
  readonly after?: boolean;
  /** 1 by default; may be Infinity. */
  readonly times?: number;
  /** Give no answer at all. Otherwise `status` is 502 by default. */
  readonly connection?: "reset" | "hang";
}

export class FakeGitHub {
  /** The API's base URL, for GITHUB_API_URL. */
  url = "";
  readonly repos = new Map<string, FakeRepo>();
  readonly requests: FakeRequest[] = [];
  /** Token to login. Any other token is the Actions bot's. */
  readonly tokens = new Map<string, string>();
  searchesPerMinute = 30;
  /** Reports conflict on whether GitHub's timeline always shows a deleted comment. */
  showsDeletions = false;
  /** False for a token without `pull-requests: read` in a private repository. */
  showsPullRequests = true;
  /** True for a private repository, whose pictures are served only at the signed addresses in `body_html`. */
  privatePictures = false;
  private readonly oldNames = new Map<string, string>();
  private readonly routes: { pattern: RegExp; handler: Handler }[] = [];
  private readonly interludes: { request: RegExp; act: () => unknown }[] = [];
  private faults: { fault: Fault; left: number }[] = [];
  private readonly server = createServer((request, response) => {
    this.serve(request, response).catch(() => response.destroy());
  });
  private lastId = 1000;
  private skew = 0;

  constructor(private readonly basePath: string) {}

  addRepo(fullName: string, fields: NewRepo = {}): FakeRepo {
    const repo = new FakeRepo(this, fullName, fields);
    this.repos.set(fullName.toLowerCase(), repo);
    return repo;
  }

  renameRepo(repo: FakeRepo, fullName: string): void {
    this.repos.delete(repo.fullName.toLowerCase());
    this.oldNames.set(repo.fullName, fullName);
    this.repos.set(fullName.toLowerCase(), Object.assign(repo, { fullName }));
  }

  /** Adds a route such as `GET /gists/{id}`; `{name*}` spans slashes. A later route wins over an earlier one. */
  route(template: string, handler: Handler): void {
    const source = template.replace(/\{(\w+)(\*?)\}/g, (_, name, rest) => `(?<${name}>${rest ? ".*" : "[^/]+"})`);
    this.routes.unshift({ pattern: new RegExp(`^${source}$`), handler });
  }

  /** Serves an uploaded picture, and gives its address. */
  addPicture(id: string, raw: Uint8Array): string {
    this.route(`GET /user-attachments/assets/${id}`, ({ query }) =>
      this.privatePictures && !query.has("jwt") ? { status: 404 } : { raw, headers: { "content-type": "image/png" } },
    );
    return `${this.url}/user-attachments/assets/${id}`;
  }

  fail(fault: Fault): void {
    this.faults.push({ fault, left: fault.times ?? 1 });
  }

  /** Acts once, just before the first request that matches `METHOD /path` takes effect. */
  before(request: RegExp, act: () => unknown): void {
    this.interludes.push({ request, act });
  }

  clearFaults(): void {
    this.faults = [];
  }

  /** The requests that try to change a repository, as `METHOD /path`. */
  writes(): string[] {
    const writes = this.requests.filter(({ method, path }) => method !== "GET" && path.startsWith("/repos/"));
    return writes.map(({ method, path }) => `${method} ${decodeURIComponent(path)}`);
  }

  nextId(): number {
    return ++this.lastId;
  }

  /** To the second, like GitHub's times. */
  now(): string {
    return `${new Date(Date.now() + this.skew).toISOString().slice(0, 19)}Z`;
  }

  advanceClock(seconds: number): void {
    this.skew += seconds * 1000;
  }

  async listen(): Promise<void> {
    // Node's five seconds would race with a busy client's reuse of the connection.
    this.server.keepAliveTimeout = 120_000;
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${this.basePath}`;
  }

  async close(): Promise<void> {
    const closed = once(this.server.close(), "close");
    this.server.closeAllConnections();
    await closed;
  }

  private async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = await this.read(incoming);
    this.requests.push(request);
    const due = this.interludes.findIndex((one) => one.request.test(`${request.method} ${request.path}`));
    if (due >= 0) await this.interludes.splice(due, 1)[0]?.act();
    const fault = this.takeFault(request);
    const real = !fault || fault.after ? await this.answer(request) : {};
    if (fault?.connection === "reset") response.destroy();
    if (fault?.connection) return;
    const answer: Answer = fault ? { status: 502, json: { message: "Server Error" }, ...fault } : real;
    request.status = answer.status ?? 200;
    response.writeHead(request.status, { "content-type": "application/json; charset=utf-8", ...answer.headers });
    const isFull = request.headers.accept?.includes(".full+json");
    response.end(answer.raw ?? JSON.stringify(answer.json, isFull ? withRenderedBody : undefined));
  }

  private async read(incoming: IncomingMessage): Promise<FakeRequest> {
    const url = new URL(incoming.url ?? "/", this.url);
    const token = incoming.headers.authorization?.split(" ")[1];
    // Enterprise Server has GraphQL at /api/graphql, beside /api/v3.
    const base = url.pathname.endsWith("/graphql") ? this.basePath.replace("/v3", "") : this.basePath;
    return {
      method: incoming.method ?? "GET",
      path: url.pathname.startsWith(base) ? url.pathname.slice(base.length) : `/outside-the-api${url.pathname}`,
      query: url.searchParams,
      headers: incoming.headers,
      body: JSON.parse((await text(incoming)) || "{}"),
      login: token ? (this.tokens.get(token) ?? ACTIONS_BOT) : null,
      url,
      status: 0,
    };
  }

  private takeFault(request: FakeRequest): Fault | undefined {
    const entry = this.faults.find(({ fault: { when = () => true }, left }) => {
      return left > 0 && (when instanceof RegExp ? when.test(`${request.method} ${request.path}`) : when(request));
    });
    if (entry) entry.left--;
    return entry?.fault;
  }

  private async answer(request: FakeRequest): Promise<Answer> {
    try {
      if (request.method !== "GET" && !request.login) throw new Refusal(401, "Requires authentication");
      for (const [old, name] of this.oldNames) {
        if (!`${request.path}/`.startsWith(`/repos/${old}/`)) continue;
        throw new Refusal(301, "Moved Permanently", { location: request.url.href.replace(old, name) });
      }
      for (const { pattern, handler } of this.routes) {
        const match = pattern.exec(`${request.method} ${request.path}`);
        if (match) return await handler(request, (name) => decodeURIComponent(match.groups?.[name] ?? ""));
      }
      throw new Refusal(404, "Not Found");
    } catch (error) {
      if (!(error instanceof Refusal)) return { status: 500, json: { message: `The fake GitHub broke: ${error}` } };
      return { status: error.status, headers: error.headers, json: { message: error.message } };
    }
  }
}

/** Adds `body_html`, of which only the pictures are rendered, beside each `body`. */
function withRenderedBody(_: string, value: { body?: unknown } | null): unknown {
  if (typeof value?.body !== "string") return value;
  return { ...value, body_html: value.body.replace(/!\[\w*\]\((\S+)\)/g, '<img src="$1?v=1&amp;jwt=signed">') };
}

/** Pass `basePath: "/api/v3"` to play Enterprise Server. */
export async function startFakeGitHub({ basePath = "" } = {}): Promise<FakeGitHub> {
  const github = new FakeGitHub(basePath);
  addAccountRoutes(github);
  addGraphql(github);
  addRepoRoutes(github);
  addIssueRoutes(github);
  await github.listen();
  return github;
}

function addAccountRoutes(github: FakeGitHub): void {
  github.route("GET /user", ({ login }) => {
    if (!login || login.endsWith("[bot]")) throw new Refusal(403, "Resource not accessible by integration");
    return { json: { login, type: "User" } };
  });
  github.route("GET /app", () => ({ json: { id: 1, slug: APP_BOT.replace("[bot]", "") } }));
  github.route("POST /app/installations/{id}/access_tokens", (_, param) => {
    const token = `installation-${param("id")}`;
    github.tokens.set(token, APP_BOT);
    const expires_at = new Date(Date.now() + 3_600_000).toISOString();
    const permissions = { issues: "write", contents: "read", metadata: "read" };
    return { status: 201, json: { token, expires_at, permissions, repository_selection: "all" } };
  });
}
