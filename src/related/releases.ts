// Compares the version in a report with a repository's tags and releases.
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

/** The version that a tag names. Null if it names none, or belongs to another product of the same repository. */
export function versionOfTag(tag: string, { packages }: Project): string | null {
  const [, product, version = null] = VERSION_TAG.exec(tag) ?? [];
  const own = ["release", ...packages.map(normaliseName)];
  return product === undefined || own.includes(normaliseName(product)) ? version : null;
}

/** The release that the reporter runs. Null for a build from a branch, which carries the previous release's number. */
export function releasedVersion({ facts, cues }: Diagnosis): string | null {
  return cues.includes("unreleased-build") ? null : (facts.project?.replace(WHEEL_VARIANT, "") ?? null);
}

/**
 * The project's own releases, oldest first, from GitHub's list, which is newest first. If no tag is a version, as in
 * a project that numbers its builds, every release counts.
 */
export function ownReleases(releases: readonly Release[], project: Project): Release[] {
  const own = releases.filter(({ tag }) => versionOfTag(tag, project) !== null);
  return (own.length > 0 ? own : releases)
    .toReversed()
    .sort((a, b) => Date.parse(a.publishedAt) - Date.parse(b.publishedAt));
}

/** The tag of the highest release. That may not be the newest, as an old series can get a later patch. */
export function latestOf(releases: readonly Release[], project: Project): string | null {
  return ownReleases(releases, project).reduce<string | null>((latest, { tag }) => {
    const [version, highest] = [versionOfTag(tag, project), versionOfTag(latest ?? "", project)];
    return version && highest && hasRelease(highest, version) ? latest : tag;
  }, null);
}

/** Whether the reporter's version is older than a release or includes it; null where that is not known. */
export function compareWithRelease(diagnosis: Diagnosis, tag: string, project: Project): "older" | "has-it" | null {
  const [version, release] = [releasedVersion(diagnosis), versionOfTag(tag, project)];
  // A report that names a last good version has two versions in it, and the one that was read may be the good one.
  if (version === null || release === null || diagnosis.cues.includes("last-good-version")) return null;
  return isOlderRelease(version, release) ? "older" : hasRelease(version, release) ? "has-it" : null;
}
