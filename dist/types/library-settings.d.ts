import * as base from "./config/settings.js";
export interface SettingsSources extends base.SettingsSources {
    /** Troubleshooting pages, in Markdown or reStructuredText, with their paths from the repository's root. */
    readonly docs?: readonly base.SettingsFile[] | undefined;
    /** Issue templates, and forms if their paths end in `.yml` or `.yaml`. */
    readonly templates?: readonly base.SettingsFile[] | undefined;
}
/** Throws an InputError for a bad config. A bad signature is skipped, and listed in `problems`. */
export declare function createSettings(sources?: SettingsSources): base.Settings;
