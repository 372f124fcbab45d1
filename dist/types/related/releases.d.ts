import type { Diagnosis, Project } from "../diagnose/diagnosis.js";
export interface Release {
    readonly tag: string;
    /** ISO 8601. */
    readonly publishedAt: string;
}
/** The version that a tag names. Null if it names none, or belongs to another product of the same repository. */
export declare function versionOfTag(tag: string, { packages }: Project): string | null;
/** The release that the reporter runs. Null for a build from a branch, which carries the previous release's number. */
export declare function releasedVersion({ facts, cues }: Diagnosis): string | null;
/**
 * The project's own releases, oldest first, from GitHub's list, which is newest first. If no tag is a version, as in
 * a project that numbers its builds, every release counts.
 */
export declare function ownReleases(releases: readonly Release[], project: Project): Release[];
/** The tag of the highest release. That may not be the newest, as an old series can get a later patch. */
export declare function latestOf(releases: readonly Release[], project: Project): string | null;
/** Whether the reporter's version is older than a release or includes it; null where that is not known. */
export declare function compareWithRelease(diagnosis: Diagnosis, tag: string, project: Project): "older" | "has-it" | null;
