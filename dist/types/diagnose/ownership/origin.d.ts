import type { Frame } from "../../failures/failure.js";
import type { Project } from "../diagnosis.js";
/** Whose code a frame runs. */
export type Origin = {
    readonly owner: "project";
}
/** An installed package of somebody else's. */
 | {
    readonly owner: "package";
    readonly name: string;
    readonly tracker?: string;
}
/** The language's runtime, a system library or a launcher script. */
 | {
    readonly owner: "runtime";
}
/** A file outside every package, such as the reporter's script. */
 | {
    readonly owner: "local";
}
/** A path relative to some source tree, which may well be the project's. */
 | {
    readonly owner: "unplaced";
};
export declare function isOthersPlugIn(project: Project, file: string): boolean;
export declare function isInstalled({ file }: Frame): boolean;
/** The innermost package folder decides, so a virtual environment that is named after the project does not count. */
export declare function originOf(project: Project, frame: Frame): Origin;
