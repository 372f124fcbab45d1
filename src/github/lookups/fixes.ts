// Follows the earlier issues with the same failure to their originals, their answers, their fixes and the release.
import { bare, findAlike, findRelated, isDuplicate } from "../../related/links.js";
import { ownReleases } from "../../related/releases.js";
import type { Precedent } from "../../related/resolution.js";
import type { RepoLookups } from "./lookup.js";

const MAX_CANDIDATES = 10;

export async function readPrecedents({
  queries,
  diagnosis,
  context,
  earlier,
  attempt,
}: RepoLookups): Promise<readonly Precedent[]> {
  const alike = findAlike(diagnosis, context)?.issues.map(bare) ?? [];
  const candidates = [...alike.filter((one) => !isDuplicate(one)), ...alike.filter(isDuplicate)].slice(
    0,
    MAX_CANDIDATES,
  );
  const read = (numbers: readonly number[]) =>
    attempt("what became of similar issues", () => queries.precedents(numbers));
  const found = await read(candidates.map(({ number }) => number));
  if (found === null) return earlier.precedents ?? [];
  // GitHub sends a duplicate's original along with it, but not one that only a comment names.
  const unseen = found
    .flatMap(({ duplicateOf }) => duplicateOf ?? [])
    .filter((one) => !found.some(({ number }) => number === one));
  const originals = unseen.length > 0 ? await read([...new Set(unseen)]) : [];
  const all = [...found, ...(originals ?? earlier.precedents?.filter(({ number }) => unseen.includes(number)) ?? [])];
  const exists = (number: number | null): boolean => originals === null || all.some((one) => one.number === number);
  // An issue may have come twice. Keep the copy that was asked for by number, as only that one names its own original.
  const copies = all.toSorted((a, b) => Number(a.duplicateOf !== null) - Number(b.duplicateOf !== null));
  // A pull request that the token can no longer read still fixed its issue.
  const earlierFix = (number: number) => earlier.precedents?.find((one) => one.number === number)?.fix ?? null;
  return [...new Map(copies.map((one) => [one.number, one])).values()].map(
    ({ number, state, stateReason, fix, answer, duplicateOf }) => ({
      ...bare({ number, state, stateReason }),
      fix: fix ?? (stateReason === "completed" ? earlierFix(number) : null),
      answer,
      duplicateOf: exists(duplicateOf) ? duplicateOf : null,
    }),
  );
}

/** Finds the release of the first fix. A patch release from a side branch may lack it, so each later one is tried. */
export async function withRelease(
  precedents: readonly Precedent[],
  lookups: RepoLookups,
): Promise<readonly Precedent[]> {
  const { queries, diagnosis, context, policy, earlier, attempt } = lookups;
  const fixed = findRelated(diagnosis, { ...context, precedents })?.precedents.find(({ fix }) => fix);
  const { commit, mergedAt } = fixed?.fix ?? {};
  if (!commit || !mergedAt) return precedents;
  const firstRelease = async (): Promise<string | null> => {
    const { published = [], isWhole } = (await lookups.releases()) ?? {};
    const isLater = ({ publishedAt }: (typeof published)[number]): boolean =>
      Date.parse(publishedAt) >= Date.parse(mergedAt);
    // The first release with the fix may be older than any that were listed.
    if (!isWhole && published.every(isLater)) return null;
    for (const { tag } of ownReleases(published, policy.project).filter(isLater)) {
      const holds = await attempt("which release holds the fix", () => queries.holds(tag, commit));
      if (holds !== false) return holds && tag;
    }
    return null;
  };
  const release = earlier.precedents?.find(({ fix }) => fix?.commit === commit)?.release ?? (await firstRelease());
  return precedents.map((one) => (one.number === fixed?.number ? { ...one, release } : one));
}
