import type { Diagnosis, Project } from "../diagnose/diagnosis.js";
export interface Release {
    readonly tag: string;
    /** ISO 8601. */
    readonly publishedAt: string;
}
/** Null for a tag that is no version, or is that of another product of the repository. */
export declare function versionOfTag(tag: string, { packages }: Project): string | null;
/** A build from a branch carries the number of the release before it, and so proves nothing. */
export declare function releasedVersion({ facts, cues }: Diagnosis): string | null;
/** The project's own of a list that is newest first, in order of publication. Where no tag is a version, as with build numbers, all are. */
export declare function ownReleases(releases: readonly Release[], project: Project): Release[];
/** A patch for an old series may be newer than the highest release. */
export declare function latestOf(releases: readonly Release[], project: Project): string | null;
/** How the reporter's version stands to a release; null where that is not known. */
export declare function compareWithRelease(diagnosis: Diagnosis, tag: string, project: Project): "older" | "has-it" | null;
