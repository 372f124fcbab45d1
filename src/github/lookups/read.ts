// The look-ups in a repository's history that add lines to a comment. One that fails costs only its line.
import type { IssueContext } from "../../advice/advice.js";
import { wantedLookups } from "../../advice/wanted-lookups.js";
import type { Policy } from "../../config/settings.js";
import type { Diagnosis } from "../../diagnose/diagnosis.js";
import type { FailedRead } from "../../lifecycle/plan-input.js";
import { startOptionalReads } from "../../project-files/optional-reads.js";
import { findRelated } from "../../related/links.js";
import { releasedVersion } from "../../related/releases.js";
import type { Precedent } from "../../related/resolution.js";
import { readPrecedents, withRelease } from "./fixes.js";
import { type RepoLookups, type StoredLookups, storedSchema } from "./lookup.js";
import { readPlace } from "./place.js";
import type { Releases, RepoQueries } from "./queries.js";

/** For all of a run's look-ups, and the assignment that may follow them. */
const MAX_REQUESTS = 6;

interface LookupOptions {
  /** Somebody reads the whole result, and not the comment alone. */
  readonly summarised?: boolean;
  /** What the marker has kept of an earlier run's answers. */
  readonly stored?: unknown;
  /** For a replay: releases after this ISO 8601 time do not count. */
  readonly asOf?: string | undefined;
}

/** Adds what the repository can tell to an issue's context. Precedents that it holds already are not asked for again. */
export async function lookUp(
  queries: RepoQueries,
  diagnosis: Diagnosis,
  policy: Policy,
  context: IssueContext,
  { summarised = false, stored, asOf }: LookupOptions,
): Promise<{ context: IssueContext; stored: StoredLookups | undefined; failed: readonly FailedRead[] }> {
  const wanted = wantedLookups(diagnosis, policy, context, summarised);
  const { failed, attempt } = startOptionalReads();
  let requestsLeft = MAX_REQUESTS - Number(policy.config.routing.includes("assign"));
  let releases: Promise<Releases | null> | undefined;
  const readReleases = async (): Promise<Releases> => {
    const all = await queries.releases(wanted.brief ? releasedVersion(diagnosis) : null);
    const published = all.published.filter(({ publishedAt }) => !asOf || Date.parse(publishedAt) <= Date.parse(asOf));
    return { ...all, published };
  };
  const lookups: RepoLookups = {
    queries,
    diagnosis,
    policy,
    context,
    failed,
    earlier: storedSchema.safeParse(stored).data ?? {},
    attempt: async (source, obtain) => (requestsLeft-- > 0 ? attempt(source, obtain) : null),
    releases: () => (releases ??= lookups.attempt("the releases", readReleases)),
  };

  const found = context.precedents ?? (wanted.precedents ? await readPrecedents(lookups) : []);
  const place = await readPlace(lookups, wanted);
  const precedents = wanted.precedents ? await withRelease(found, lookups) : found;
  const worthKeeping = precedentsWorthKeeping(precedents, lookups);
  const toStore = storedSchema.safeParse({ ...place, precedents: worthKeeping }).data ?? {};
  return {
    context: { ...context, ...place, precedents },
    stored: Object.values(toStore).some((value) => value !== undefined) ? toStore : undefined,
    failed,
  };
}

/** The precedents that say more than a search does: duplicates, their originals, and linked issues with an outcome. */
function precedentsWorthKeeping(precedents: readonly Precedent[], lookups: RepoLookups): Precedent[] | undefined {
  const linked = findRelated(lookups.diagnosis, { ...lookups.context, precedents })?.precedents ?? [];
  const isOriginal = (number: number): boolean => precedents.some(({ duplicateOf }) => duplicateOf === number);
  const kept = precedents.filter(
    ({ number, duplicateOf, fix, answer }) =>
      duplicateOf !== null || (linked.some((one) => one.number === number) && (fix || answer || isOriginal(number))),
  );
  return kept.length > 0 ? kept : undefined;
}
