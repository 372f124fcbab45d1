// The repository's own history. Each question is one request, and needs no permission but `contents: read`.
import * as z from "zod";
import type { Release } from "../../related/releases.js";
import type { GitHubClient } from "../api/client.js";
import { ask, inRepo, type Parameters, query, unlessMissing } from "../api/request.js";
import { type DatedPrecedent, precedentsQuery, precedentsSchema } from "./precedents.js";

export interface Releases {
  /** The newest 100, without drafts and pre-releases. */
  readonly published: readonly Release[];
  /** Whether there are no older ones. */
  readonly isWhole: boolean;
  /** The tags whose names contain the version that was asked for. */
  readonly tags: readonly string[];
  /** The repository's address. */
  readonly url: string;
}

export interface RepoQueries {
  precedents(numbers: readonly number[]): Promise<DatedPrecedent[]>;
  releases(version: string | null): Promise<Releases>;
  /** Whether a tag contains a commit. */
  holds(tag: string, commit: string): Promise<boolean>;
  /** Empty where GitHub cannot list them all. */
  files(ref: string): Promise<readonly string[]>;
  /** The text of CODEOWNERS, or empty. */
  codeOwners(): Promise<string>;
}

const TIME_LIMIT_MS = 10_000;

const RELEASES = `query ($owner: String!, $repo: String!, $version: String!, $tags: Boolean!) {
  repository(owner: $owner, name: $repo) {
    url
    releases(first: 100, orderBy: { field: CREATED_AT, direction: DESC }) {
      pageInfo { hasNextPage }
      nodes { tagName isDraft isPrerelease publishedAt }
    }
    refs(refPrefix: "refs/tags/", query: $version, first: 100) @include(if: $tags) { nodes { name } }
  }
}`;

const CODE_OWNERS = `query ($owner: String!, $repo: String!) {
  repository(owner: $owner, name: $repo) {
    github: object(expression: "HEAD:.github/CODEOWNERS") { ... on Blob { text } }
    root: object(expression: "HEAD:CODEOWNERS") { ... on Blob { text } }
    docs: object(expression: "HEAD:docs/CODEOWNERS") { ... on Blob { text } }
  }
}`;

const release = z.object({
  tagName: z.string(),
  isDraft: z.boolean(),
  isPrerelease: z.boolean(),
  publishedAt: z.string().nullable(),
});
const releasesSchema: z.ZodType<Releases> = z
  .object({
    repository: z.object({
      url: z.string(),
      releases: z.object({ pageInfo: z.object({ hasNextPage: z.boolean() }), nodes: release.array() }),
      refs: z.object({ nodes: z.object({ name: z.string() }).array() }).nullish(),
    }),
  })
  .transform(({ repository: { url, releases, refs } }) => ({
    url,
    published: releases.nodes.flatMap(({ tagName: tag, isDraft, isPrerelease, publishedAt }) =>
      isDraft || isPrerelease || publishedAt === null ? [] : { tag, publishedAt },
    ),
    isWhole: !releases.pageInfo.hasNextPage,
    tags: refs?.nodes.map(({ name }) => name) ?? [],
  }));

const blob = z.object({ text: z.string().nullish() }).nullable();
const codeOwnersSchema = z
  .object({ repository: z.object({ github: blob, root: blob, docs: blob }) })
  .transform(({ repository: { github, root, docs } }) => (github ?? root ?? docs)?.text ?? "");

const treeSchema = z
  .object({ truncated: z.boolean(), tree: z.object({ path: z.string(), type: z.string() }).array() })
  .transform(({ truncated, tree }) =>
    truncated ? [] : tree.flatMap(({ path, type }) => (type === "blob" ? path : [])),
  );
const comparisonSchema = z.object({ status: z.string() });

/** No request is repeated, or waits out a rate limit, unless `waitOutRateLimits` is set. */
export function createRepoQueries(octokit: GitHubClient, repo: string, waitOutRateLimits = false): RepoQueries {
  const at = inRepo(repo);
  const limits = (): Parameters =>
    waitOutRateLimits ? {} : { request: { retries: 0, signal: AbortSignal.timeout(TIME_LIMIT_MS) } };
  return {
    precedents: (numbers) => query(octokit, precedentsQuery(numbers), at, precedentsSchema, limits()),
    releases: (version) =>
      query(octokit, RELEASES, { ...at, version: version ?? "", tags: version !== null }, releasesSchema, limits()),
    codeOwners: () => query(octokit, CODE_OWNERS, at, codeOwnersSchema, limits()),
    async holds(tag, commit) {
      // Only the status is wanted. Asking for the second page avoids the list of changed files, which can be huge.
      const parameters = { ...at, basehead: `${tag}...${commit}`, per_page: 1, page: 2, ...limits() };
      const route = "GET /repos/{owner}/{repo}/compare/{basehead}";
      const comparison = await unlessMissing(ask(octokit, route, parameters, comparisonSchema));
      return comparison?.status === "behind" || comparison?.status === "identical";
    },
    files: (ref) =>
      ask(
        octokit,
        "GET /repos/{owner}/{repo}/git/trees/{ref}",
        { ...at, ref, recursive: "1", ...limits() },
        treeSchema,
      ),
  };
}
