import type { Diagnosis, Verdict } from "../diagnose/diagnosis.js";
/** The bot's own labels by role. A role is also the label's key in config. */
export declare const LABEL_STYLES: {
    readonly environment: {
        readonly color: "fbca04";
        readonly description: "Looks like a fault in the reporter's machine or installation";
    };
    readonly usage: {
        readonly color: "f9d0c4";
        readonly description: "Looks like a mistake in the reporter's command or configuration";
    };
    readonly upstream: {
        readonly color: "5319e7";
        readonly description: "The failure seems to be in another project";
    };
    readonly project: {
        readonly color: "d73a4a";
        readonly description: "This project's code is implicated";
    };
    readonly unclassified: {
        readonly color: "d4d4d4";
        readonly description: "A failure, but the report does not show whose";
    };
    readonly "suggest-close": {
        readonly color: "0e8a16";
        readonly description: "Probably not this project's fault; a maintainer may close it";
    };
    readonly "needs-info": {
        readonly color: "d876e3";
        readonly description: "Waiting for a log from the reporter";
    };
    readonly "possible-regression": {
        readonly color: "b60205";
        readonly description: "Several people hit this at once; a release may be broken";
    };
};
export type LabelRole = keyof typeof LABEL_STYLES;
/** Each role's label, or null where config drops it. */
export type LabelNames = Readonly<Record<LabelRole, string | null>>;
export declare const LABEL_ROLES: readonly LabelRole[];
export declare const VERDICT_ROLES: readonly LabelRole[];
export declare const DEFAULT_LABEL_NAMES: LabelNames;
export declare function verdictRole(verdict: Verdict): LabelRole | null;
/** The labels of the roles that config has not dropped. */
export declare function roleLabels(roles: readonly (LabelRole | null)[], names: LabelNames): Label[];
/** The labels that the findings earn: their components', and those that their signatures name. */
export declare function findingLabels({ findings }: Diagnosis, components: readonly string[]): Label[];
/** GitHub takes names that differ only in case for one label. */
export declare function distinctLabels(labels: readonly Label[]): Label[];
export interface Label {
    readonly name: string;
    /** Hex, without `#`. */
    readonly color: string;
    readonly description: string;
}
