import * as z from "zod";
import type { Settings } from "../../config/settings.js";
import type { Diagnosis, Finding, Report } from "../../diagnose/diagnosis.js";
import { gistOf, likenessOf } from "../../failures/identity/likeness.js";
import { weigh, withoutLocalDetails } from "../../failures/identity/words.js";
import { burstCandidate } from "../../related/bursts.js";
import { faultOf } from "../../related/faults.js";
import type { OtherIssue } from "../../related/other-issue.js";
import type { GitHubClient } from "../api/client.js";
import { GitHubError } from "../api/error.js";
import { inRepo } from "../api/request.js";
import type { OptionalReads } from "./optional-reads.js";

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
  pull_request: z.unknown().optional(),
});
const pageSchema = z.union([
  z.array(z.unknown()),
  z
    .object({ items: z.array(z.unknown()), incomplete_results: z.literal(false).optional() })
    .transform(({ items }) => items),
]);

type ListedIssue = z.output<typeof issueSchema>;

interface Options {
  readonly reads: OptionalReads;
  readonly examine: (report: Report) => Promise<Diagnosis>;
  readonly waitOutRateLimits?: boolean | undefined;
}

/**
 * Recent issues and search hits, diagnosed, for `advise` to find related issues and bursts in. No request is made when
 * no finding could be linked, and one that fails is skipped. `mayHideBurst` says that a skipped request, rather than
 * the lack of other reports, may be why no burst is found.
 */
export async function readOtherIssues(
  octokit: GitHubClient,
  issue: { readonly repo: string; readonly number: number; readonly createdAt: string },
  diagnosis: Diagnosis,
  settings: Pick<Settings, "config">,
  { reads, examine, waitOutRateLimits }: Options,
): Promise<{ others: OtherIssue[]; mayHideBurst: boolean }> {
  const candidate = settings.config.bursts && burstCandidate(diagnosis);
  const sought = diagnosis.findings.filter(
    (finding) => finding === candidate || (settings.config.relatedIssues && likenessOf(finding) !== null),
  );
  if (sought.length === 0) return { others: [], mayHideBurst: false };

  const read = (source: string, route: string, parameters: object): Promise<ListedIssue[] | null> =>
    reads.attempt(source, () => readPage(octokit, route, { ...parameters, sort: "created" }, waitOutRateLimits));
  const listing = { ...inRepo(issue.repo), state: "all", per_page: PAGE_SIZE };
  const recent = await read("the recent issues", "GET /repos/{owner}/{repo}/issues", listing);
  const hits: (ListedIssue[] | null)[] = [];
  const queries = new Set(sought.flatMap((finding) => searchQuery(issue.repo, finding) ?? []));
  for (const q of [...queries].slice(0, MAX_SEARCHES)) {
    hits.push(await read("the search for similar issues", "GET /search/issues", { q, order: "desc", per_page: 50 }));
  }
  const { bursts } = settings.config;
  const windowStart = Date.parse(issue.createdAt) - (bursts?.hours ?? 0) * 3_600_000;
  const coversWindow =
    recent && (recent.length < PAGE_SIZE || Date.parse(recent.at(-1)?.created_at ?? "") < windowStart);
  const mayHideBurst = bursts !== null && !coversWindow && (hits.length > 0 ? hits[0] : recent) === null;

  const listed = [recent, ...hits].flatMap((page) => page ?? []).filter((other) => !other.pull_request);
  // The list's copy of an issue is fresher than the search index's.
  const others = new Map(listed.toReversed().map((other) => [other.number, other]));
  others.delete(issue.number);
  const diagnosed: OtherIssue[] = [];
  for (const other of worthDiagnosing([...others.values()], sought.flatMap(searchWords))) {
    diagnosed.push({
      number: other.number,
      state: other.state,
      stateReason: other.state_reason ?? null,
      author: other.user?.login ?? null,
      createdAt: other.created_at,
      faults: (await examine({ title: other.title, body: other.body ?? "" })).findings.map(faultOf),
    });
  }
  return { others: diagnosed, mayHideBurst };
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

async function readPage(
  octokit: GitHubClient,
  route: string,
  parameters: object,
  waitOutRateLimits = false,
): Promise<ListedIssue[]> {
  const request = waitOutRateLimits ? {} : { retries: 1, signal: AbortSignal.timeout(TIME_LIMIT_MS) };
  const items = pageSchema.safeParse((await octokit.request(route, { ...parameters, request })).data).data;
  if (!items) throw new GitHubError(`GitHub's answer to ${route} is incomplete.`, "bad-answer");
  return items.flatMap((item) => issueSchema.safeParse(item).data ?? []);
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
