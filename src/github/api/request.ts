import * as z from "zod";
import { type GitHubClient, isEnterpriseServer } from "./client.js";
import { GitHubError, isFault } from "./error.js";

export type Parameters = Readonly<Record<string, unknown>>;

// <https://api.github.com/repositories/1/issues?after=Y3Vy>; rel="next"
const NEXT_PAGE = /<([^<>]{1,2000})>; ?rel="next"/;

// kvcache-ai/Mooncake
const REPO_NAME = /^([\w.-]{1,100})\/([\w.-]{1,100})$/;

/** The `{owner}` and `{repo}` of a route. */
export function inRepo(fullName: string): { owner: string; repo: string } {
  const [, owner, repo] = REPO_NAME.exec(fullName) ?? [];
  if (!owner || !repo) throw new Error(`A repository is written OWNER/NAME, not ${JSON.stringify(fullName)}`);
  return { owner, repo };
}

export function contentsRoute(path: string): string {
  return `GET /repos/{owner}/{repo}/contents/${path.split("/").map(encodeURIComponent).join("/")}`;
}

export function isSameRepo(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export async function ask<T>(
  octokit: GitHubClient,
  route: string,
  parameters: Parameters,
  schema: z.ZodType<T>,
): Promise<T> {
  return validate((await octokit.request(route, parameters)).data, route, schema);
}

/** Asks GraphQL. `schema` describes the answer's `data`. */
export async function query<T>(
  octokit: GitHubClient,
  text: string,
  variables: Parameters,
  schema: z.ZodType<T>,
  options: Parameters = {},
): Promise<T> {
  // Enterprise Server has GraphQL beside its REST API, not under it.
  const { baseUrl } = octokit.request.endpoint.DEFAULTS;
  const route = `POST ${isEnterpriseServer(baseUrl) ? baseUrl.slice(0, -"/v3".length) : baseUrl}/graphql`;
  return (await ask(octokit, route, { query: text, variables, ...options }, z.object({ data: schema }))).data;
}

/** Gives null in place of a 404. */
export async function unlessMissing<T>(answer: Promise<T>): Promise<T | null> {
  try {
    return await answer;
  } catch (error) {
    if (isFault(error, "not-found")) return null;
    throw error;
  }
}

/** The items of a list, fetched a page at a time as they are wanted. Some lists come wrapped, under a `key`. */
export async function* each<T>(
  octokit: GitHubClient,
  route: string,
  parameters: Parameters,
  item: z.ZodType<T>,
  key?: string,
): AsyncGenerator<T> {
  let response = await octokit.request(route, { per_page: 100, ...parameters });
  const { origin } = new URL(octokit.request.endpoint.DEFAULTS.baseUrl);
  for (;;) {
    const list = key === undefined ? response.data : validate(response.data, route, z.looseObject({}))[key];
    yield* validate(list, route, item.array());
    const next = NEXT_PAGE.exec(response.headers.link ?? "")?.[1];
    if (next === undefined) return;
    // The token goes to the configured server alone, whatever name that server knows itself by.
    const { pathname, search } = new URL(next, origin);
    response = await octokit.request(`GET ${origin}${pathname}${search}`);
  }
}

export async function all<T>(items: AsyncIterable<T>): Promise<T[]> {
  const gathered: T[] = [];
  for await (const item of items) gathered.push(item);
  return gathered;
}

function validate<T>(data: unknown, route: string, schema: z.ZodType<T>): T {
  // Compiling a parser takes longer than the few answers of a run take to check.
  const parsed = schema.safeParse(data, { jitless: true });
  if (parsed.success) return parsed.data;
  const [flaw] = parsed.error.issues;
  const place = flaw?.path.length ? ` at ${flaw.path.join(".")}` : "";
  throw new GitHubError(`GitHub's answer to ${route} is not as documented${place}: ${flaw?.message}`, "bad-answer");
}
