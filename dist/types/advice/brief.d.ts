import type { Diagnosis, Finding, Project } from "../diagnose/diagnosis.js";
import type { Frame } from "../failures/failure.js";
export interface Brief extends Pick<Finding, "rootCause" | "source" | "count"> {
    /** The innermost frame of the project. */
    readonly frame: Frame | null;
    /** The address of the frame's line at the reporter's version. */
    readonly frameUrl: string | null;
    readonly version: string | null;
    /** The tag of the project's latest release. */
    readonly latestRelease: string | null;
    readonly hardware: string | null;
    readonly model: string | null;
    readonly command: string | null;
}
/** The finding that a brief is about: the first that may be the project's, or else the first. Its line must show a cause. */
export declare function mainFinding({ findings }: Diagnosis): Finding | undefined;
export declare function innermostOwnFrame({ frames }: Finding, project: Project): Frame | null;
/** Whether the report has a failure that gets no advice, and that a reader would have to search a long log for. */
export declare function isBuried(diagnosis: Diagnosis): boolean;
export declare function makeBrief(diagnosis: Diagnosis, project: Project, { frameUrl, latestRelease }: Partial<Pick<Brief, "frameUrl" | "latestRelease">>): Brief | null;
/**
 * The repository's file that a frame names, or null if that is not clear. Paths are compared from their ends, because
 * installing a package drops leading folders such as `src/`.
 */
export declare function fileOf({ file }: Frame, files: readonly string[]): string | null;
