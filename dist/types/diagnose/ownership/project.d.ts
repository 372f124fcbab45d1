import type { Project } from "../diagnosis.js";
/** What config adds to the names that the repository's own name gives. */
export interface OwnNames {
    readonly packages?: readonly string[] | undefined;
    readonly libraries?: readonly string[] | undefined;
    readonly images?: readonly string[] | undefined;
}
/** One spelling for `Flash_Attn`, `flash-attn` and `flash.attn`. */
export declare function normaliseName(name: string): string;
/** The project's own names: those that its repository's name suggests, and those that config lists. */
export declare function inferProject(repo: string | null, own?: OwnNames): Project;
/** The project's package and library names, normalised. */
export declare function ownStems(project: Project): readonly string[];
/** Whether a module, command or library is the project's or named after it: `mooncake_master`, `libnccl.so.2`. */
export declare function isOwnName(project: Project, name: string): boolean;
