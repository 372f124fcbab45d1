import { InputError } from "../input/error.js";
export interface SettingsFile {
    /** For config and signatures, it is used only in error messages. */
    readonly path: string;
    readonly text: string;
}
export interface SettingsSources {
    /** `OWNER/NAME`. */
    readonly repo?: string | null | undefined;
    readonly config?: SettingsFile | undefined;
    readonly signatures?: readonly SettingsFile[] | undefined;
}
/** All that triage needs to know of one repository. Make it once and use it for every issue. */
export interface Settings {
    /** The ids of the repository's own signatures. */
    readonly ownSignatures: ReadonlySet<string>;
    /** The repository's signatures that were skipped, and why. */
    readonly problems: readonly InputError[];
    /** Warnings of texts that YAML cut short at an unquoted " #". Their files are still used. */
    readonly warnings: readonly InputError[];
}
/** Throws an InputError for a bad config. A bad signature is skipped, and listed in `problems`. */
export declare function createSettings(sources?: SettingsSources): Settings;
export type SettingsFor = (repo: string | null) => Settings;
