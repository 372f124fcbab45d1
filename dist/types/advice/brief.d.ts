import type { Diagnosis, Finding, Project } from "../diagnose/diagnosis.js";
import type { Frame } from "../failures/failure.js";
export interface Brief extends Pick<Finding, "rootCause" | "source" | "count"> {
    /** The innermost frame of the project. */
    readonly frame: Frame | null;
    /** The address of its line at the reporter's version. */
    readonly frameUrl: string | null;
    readonly version: string | null;
    /** A tag. */
    readonly latestRelease: string | null;
    readonly hardware: string | null;
    readonly model: string | null;
    readonly command: string | null;
}
/** The project's failure, or else the leading one, if its line shows a cause. */
export declare function mainFinding({ findings }: Diagnosis): Finding | undefined;
export declare function innermostOwnFrame({ frames }: Finding, project: Project): Frame | null;
/** Whether the report may show a defect, and its cause has to be dug for. */
export declare function isBuried(diagnosis: Diagnosis): boolean;
export declare function makeBrief(diagnosis: Diagnosis, project: Project, { frameUrl, latestRelease }: Partial<Pick<Brief, "frameUrl" | "latestRelease">>): Brief | null;
/** The one file of the repository that a frame's path ends like. Installing drops folders such as `src/`. */
export declare function fileOf({ file }: Frame, files: readonly string[]): string | null;
