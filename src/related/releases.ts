// How a repository's tags and releases stand to the version in a report.
import { hasRelease, isOlderRelease } from "../catalog/versions.js";
import type { Diagnosis, Project } from "../diagnose/diagnosis.js";
import { normaliseName } from "../diagnose/ownership/project.js";

export interface Release {
  readonly tag: string;
  /** ISO 8601. */
  readonly publishedAt: string;
}

// v1.5.0, 1.5.0.post1, rocket-v1.5.0 or rocket@1.5.0
const VERSION_TAG = /^(?:([\w@/.-]{0,80}[a-z])[-_/@])?v?(\d{1,4}\.\d[\w.-]{0,40})$/i;
// The +cu121 of a wheel that was built from the release's own source
const WHEEL_VARIANT = /\+(?:cu|rocm|cpu|xpu)[\d.]{0,10}$/;

/** Null for a tag that is no version, or is that of another product of the repository. */
export function versionOfTag(tag: string, { packages }: Project): string | null {
  const [, product, version = null] = VERSION_TAG.exec(tag) ?? [];
  const own = ["release", ...packages.map(normaliseName)];
  return product === undefined || own.includes(normaliseName(product)) ? version : null;
}

/** A build from a branch carries the number of the release before it, and so proves nothing. */
export function releasedVersion({ facts, cues }: Diagnosis): string | null {
  return cues.includes("unreleased-build") ? null : (facts.project?.replace(WHEEL_VARIANT, "") ?? null);
}

/** The project's own of a list that is newest first, in order of publication. Where no tag is a version, as with build numbers, all are. */
export function ownReleases(releases: readonly Release[], project: Project): Release[] {
  const own = releases.filter(({ tag }) => versionOfTag(tag, project) !== null);
  return (own.length > 0 ? own : releases)
    .toReversed()
    .sort((a, b) => Date.parse(a.publishedAt) - Date.parse(b.publishedAt));
}

/** A patch for an old series may be newer than the highest release. */
export function latestOf(releases: readonly Release[], project: Project): string | null {
  return ownReleases(releases, project).reduce<string | null>((latest, { tag }) => {
    const [version, highest] = [versionOfTag(tag, project), versionOfTag(latest ?? "", project)];
    return version && highest && hasRelease(highest, version) ? latest : tag;
  }, null);
}

/** How the reporter's version stands to a release; null where that is not known. */
export function compareWithRelease(diagnosis: Diagnosis, tag: string, project: Project): "older" | "has-it" | null {
  const [version, release] = [releasedVersion(diagnosis), versionOfTag(tag, project)];
  // Such a report names two versions, and the one that was read may be the one that works.
  if (version === null || release === null || diagnosis.cues.includes("last-good-version")) return null;
  return isOlderRelease(version, release) ? "older" : hasRelease(version, release) ? "has-it" : null;
}
