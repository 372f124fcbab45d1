// From an issue's look-alikes to their originals, answers, fixes and releases.
import { bare, findAlike, findRelated, isDuplicate } from "../../related/links.js";
import { ownReleases } from "../../related/releases.js";
import type { Precedent } from "../../related/resolution.js";
import type { Session } from "./session.js";

const MAX_CANDIDATES = 10;

export async function readPrecedents({
  archive,
  diagnosis,
  context,
  earlier,
  look,
}: Session): Promise<readonly Precedent[]> {
  const alike = findAlike(diagnosis, context)?.issues.map(bare) ?? [];
  const candidates = [...alike.filter((one) => !isDuplicate(one)), ...alike.filter(isDuplicate)].slice(
    0,
    MAX_CANDIDATES,
  );
  const read = (numbers: readonly number[]) => look("what became of similar issues", () => archive.precedents(numbers));
  const found = await read(candidates.map(({ number }) => number));
  if (found === null) return earlier.precedents ?? [];
  // An original that only a comment names does not come with its duplicate.
  const unseen = found
    .flatMap(({ duplicateOf }) => duplicateOf ?? [])
    .filter((one) => !found.some(({ number }) => number === one));
  const originals = unseen.length > 0 ? await read([...new Set(unseen)]) : [];
  const all = [...found, ...(originals ?? earlier.precedents?.filter(({ number }) => unseen.includes(number)) ?? [])];
  const exists = (number: number | null): boolean => originals === null || all.some((one) => one.number === number);
  // Of two copies, the one that was asked for by number knows its own original.
  const copies = all.toSorted((a, b) => Number(a.duplicateOf !== null) - Number(b.duplicateOf !== null));
  return [...new Map(copies.map((one) => [one.number, one])).values()].map(
    ({ number, state, stateReason, fix, answer, duplicateOf }) => ({
      ...bare({ number, state, stateReason }),
      ...{ fix, answer, duplicateOf: exists(duplicateOf) ? duplicateOf : null },
    }),
  );
}

/** Gives the leading fix its release. A patch from a side branch may lack it, so each is tried in turn. */
export async function withRelease(precedents: readonly Precedent[], session: Session): Promise<readonly Precedent[]> {
  const { archive, diagnosis, context, policy, earlier, look } = session;
  const fixed = findRelated(diagnosis, { ...context, precedents })?.precedents.find(({ fix }) => fix);
  const { commit, mergedAt } = fixed?.fix ?? {};
  if (!commit || !mergedAt) return precedents;
  const firstRelease = async (): Promise<string | null> => {
    const { published = [], isWhole } = (await session.releases()) ?? {};
    const isLater = ({ publishedAt }: (typeof published)[number]): boolean =>
      Date.parse(publishedAt) >= Date.parse(mergedAt);
    // The first may be older than any that were listed.
    if (!isWhole && published.every(isLater)) return null;
    for (const { tag } of ownReleases(published, policy.project).filter(isLater)) {
      const holds = await look("which release holds the fix", () => archive.holds(tag, commit));
      if (holds !== false) return holds && tag;
    }
    return null;
  };
  const release = earlier.precedents?.find(({ fix }) => fix?.commit === commit)?.release ?? (await firstRelease());
  return precedents.map((one) => (one.number === fixed?.number ? { ...one, release } : one));
}
