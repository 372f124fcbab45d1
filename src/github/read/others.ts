import * as z from "zod";
import type { Settings } from "../../config/settings.js";
import type { Diagnosis, Finding, Report } from "../../diagnose/diagnosis.js";
import { gistOf, likenessOf } from "../../failures/identity/likeness.js";
import { weigh, withoutLocalDetails } from "../../failures/identity/words.js";
import type { FailedRead } from "../../lifecycle/plan-input.js";
import { startOptionalReads } from "../../project-files/optional-reads.js";
import { burstCandidate } from "../../related/bursts.js";
import { faultOf } from "../../related/faults.js";
import type { OtherIssue } from "../../related/other-issue.js";
import type { GitHubClient } from "../api/client.js";
import { GitHubError } from "../api/error.js";
import { inRepo } from "../api/request.js";

/** With the list of recent issues, a run makes at most three requests for other issues. */
const MAX_SEARCHES = 2;
const MAX_WORDS = 8;
/** Words that weigh this much together find few unrelated issues. */
const SELECTIVE_WEIGHT = 30;
/** GitHub refuses a query of more than 256 characters. */
const MAX_QUERY_LENGTH = 250;
/** How much of other issues' text one run will diagnose. */
const MAX_CHARACTERS = 2_000_000;
/** A new issue should not wait long for its links, so a request gets this long, one retry and no rate-limit wait. */
const TIME_LIMIT_MS = 10_000;
const PAGE_SIZE = 100;

// What lies between words in: ImportError: cannot import name 'x' from "y" (/opt/y.py)
const WORD_BREAK = /[^\w./\\-]+/;
// ImportError, libcudart.so.12 or flash_attn; not a path, a number or an address, which differ between machines
const STABLE_WORD = /^([A-Za-z_]{3}[\w.-]{0,36}\w|[A-Za-z]{3})\.{0,3}$/;
// worker-1234: a name with a serial number, which differs between runs
const SERIAL = /\d{3}/;

const issueSchema = z.object({
  number: z.int(),
  title: z.string(),
  body: z.string().nullish(),
  state: z.enum(["open", "closed"]),
  state_reason: z.string().nullish(),
  user: z.object({ login: z.string() }).nullish(),
  created_at: z.string(),
  closed_by: z.object({ login: z.string() }).nullish(),
  comments: z.number().optional(),
  pull_request: z.unknown().optional(),
});
const pageSchema = z.union([
  z.array(z.unknown()),
  z
    .object({ items: z.array(z.unknown()), incomplete_results: z.literal(false).optional() })
    .transform(({ items }) => items),
]);

type ListedIssue = z.output<typeof issueSchema>;

export interface FoundIssue extends Omit<OtherIssue, "faults"> {
  readonly title: string;
  /** Undefined if GitHub does not say. */
  readonly closedBy: string | undefined;
  readonly commentCount: number | undefined;
  readonly diagnosis: Diagnosis;
}

/** Looks for other issues on behalf of one. However often it is used, it makes each request once. */
export interface IssueSearch {
  readonly issue: { readonly repo: string; readonly number: number; readonly createdAt: string };
  /** The requests that failed, and were skipped. */
  readonly failed: readonly FailedRead[];
  /**
   * Recent issues and search hits, diagnosed. Every issue since `completeSince` that shows the first of the findings
   * was seen: it is minus infinity unless a request failed.
   */
  find(sought: readonly Finding[]): Promise<{ issues: FoundIssue[]; completeSince: number }>;
  /** One page of a list, without the items that do not fit `item`. Null if the request fails. */
  readPage<Item>(source: string, route: string, parameters: object, item: z.ZodType<Item>): Promise<Item[] | null>;
}

interface SearchOptions {
  readonly diagnose: (report: Report) => Promise<Diagnosis>;
  readonly waitOutRateLimits?: boolean | undefined;
}

export function createIssueSearch(
  octokit: GitHubClient,
  issue: IssueSearch["issue"],
  { diagnose, waitOutRateLimits }: SearchOptions,
): IssueSearch {
  const { failed, attempt } = startOptionalReads();
  const pages = new Map<string, unknown[] | null>();
  const diagnoses = new Map<number, Diagnosis>();

  const readPage: IssueSearch["readPage"] = async (source, route, parameters, item) => {
    const key = JSON.stringify([route, parameters]);
    if (!pages.has(key))
      pages.set(key, await attempt(source, () => requestPage(octokit, route, parameters, waitOutRateLimits)));
    return pages.get(key)?.flatMap((one) => item.safeParse(one).data ?? []) ?? null;
  };

  const find: IssueSearch["find"] = async (sought) => {
    if (sought.length === 0) return { issues: [], completeSince: Number.NEGATIVE_INFINITY };
    const listing = { ...inRepo(issue.repo), state: "all", per_page: PAGE_SIZE, sort: "created" };
    const recent = await readPage("the recent issues", "GET /repos/{owner}/{repo}/issues", listing, issueSchema);
    const hits: (ListedIssue[] | null)[] = [];
    const queries = new Set(sought.flatMap((finding) => searchQuery(issue.repo, finding) ?? []));
    for (const q of [...queries].slice(0, MAX_SEARCHES)) {
      const search = { q, order: "desc", per_page: 50, sort: "created" };
      hits.push(await readPage("the search for similar issues", "GET /search/issues", search, issueSchema));
    }

    const listed = [recent, ...hits].flatMap((page) => page ?? []).filter((other) => !other.pull_request);
    // The list's copy of an issue is fresher than the search index's.
    const others = new Map(listed.toReversed().map((other) => [other.number, other]));
    others.delete(issue.number);
    const issues: FoundIssue[] = [];
    for (const other of worthDiagnosing([...others.values()], sought.flatMap(searchWords))) {
      const diagnosis = diagnoses.get(other.number) ?? (await diagnose({ title: other.title, body: other.body ?? "" }));
      diagnoses.set(other.number, diagnosis);
      issues.push(toFoundIssue(other, diagnosis));
    }
    const isComplete = (hits.length > 0 ? hits[0] : recent) !== null;
    return { issues, completeSince: isComplete ? Number.NEGATIVE_INFINITY : startOfListing(recent) };
  };
  return { issue, failed, find, readPage };
}

/** The time since which the list of recent issues holds every issue. */
function startOfListing(recent: readonly ListedIssue[] | null): number {
  if (recent === null) return Number.POSITIVE_INFINITY;
  return recent.length < PAGE_SIZE ? Number.NEGATIVE_INFINITY : Date.parse(recent.at(-1)?.created_at ?? "");
}

function toFoundIssue(other: ListedIssue, diagnosis: Diagnosis): FoundIssue {
  return {
    number: other.number,
    title: other.title,
    state: other.state,
    stateReason: other.state_reason ?? null,
    author: other.user?.login ?? null,
    createdAt: other.created_at,
    closedBy: other.closed_by?.login,
    commentCount: other.comments,
    diagnosis,
  };
}

/**
 * The issues that `advise` looks for related ones and bursts in. No request is made when no finding could be linked.
 * `mayHideBurst` says that a failed request, rather than the lack of other reports, may be why no burst is found.
 */
export async function readOtherIssues(
  search: IssueSearch,
  diagnosis: Diagnosis,
  { config: { bursts, relatedIssues } }: Pick<Settings, "config">,
): Promise<{ others: OtherIssue[]; mayHideBurst: boolean }> {
  const candidate = bursts && burstCandidate(diagnosis);
  const { issues, completeSince } = await search.find(
    diagnosis.findings.filter((finding) => finding === candidate || (relatedIssues && likenessOf(finding) !== null)),
  );
  return {
    others: issues.map((other) => ({ ...other, faults: other.diagnosis.findings.map(faultOf) })),
    mayHideBurst: bursts !== null && completeSince >= Date.parse(search.issue.createdAt) - bursts.hours * 3_600_000,
  };
}

/** Each word is quoted and holds no quote, colon or space, so report text cannot become a qualifier or an operator. */
function searchQuery(repo: string, finding: Finding): string | null {
  const scope = `repo:${repo} is:issue`;
  const query = searchWords(finding).reduce(
    (text, word) => (text.length + word.length + 3 > MAX_QUERY_LENGTH ? text : `${text} "${word}"`),
    scope,
  );
  return query === scope ? null : query;
}

/** The words that any report of the error holds, on any machine and behind any program's prefix. */
function searchWords({ rootCause }: Finding): string[] {
  const words = withoutLocalDetails(gistOf(rootCause.text))
    .split(WORD_BREAK)
    .flatMap((token) => STABLE_WORD.exec(token)?.[1] ?? []);
  const distinct = [...new Set(words.filter((word) => !SERIAL.test(word)))];
  // A hit must hold every word, and another report of this failure may lack the last one.
  const shorter = distinct.slice(0, -1);
  return (weigh(shorter.map((word) => word.toLowerCase())) >= SELECTIVE_WEIGHT ? shorter : distinct).slice(
    0,
    MAX_WORDS,
  );
}

async function requestPage(
  octokit: GitHubClient,
  route: string,
  parameters: object,
  waitOutRateLimits = false,
): Promise<unknown[]> {
  const request = waitOutRateLimits ? {} : { retries: 1, signal: AbortSignal.timeout(TIME_LIMIT_MS) };
  const items = pageSchema.safeParse((await octokit.request(route, { ...parameters, request })).data).data;
  if (!items) throw new GitHubError(`GitHub's answer to ${route} is incomplete.`, "bad-answer");
  return items;
}

/** The issues that hold the most of `words`, up to `MAX_CHARACTERS` of text. */
function worthDiagnosing(issues: readonly ListedIssue[], words: readonly string[]): ListedIssue[] {
  const scored = issues.map((issue) => {
    const text = `${issue.title}\n${issue.body ?? ""}`;
    return { issue, size: text.length, shared: words.filter((word) => text.includes(word)).length };
  });
  let budget = MAX_CHARACTERS;
  return scored
    .filter(({ shared }) => shared > 0 || words.length === 0)
    .sort((a, b) => b.shared - a.shared || b.issue.number - a.issue.number)
    .filter(({ size }) => {
      budget -= size;
      return budget >= 0;
    })
    .map(({ issue }) => issue);
}
