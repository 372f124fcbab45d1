import type { Consultation, Verdict } from "../diagnose/diagnosis.js";
import { type LabelNames } from "./labels.js";
export interface BurstThresholds {
    readonly reporters: number;
    readonly hours: number;
    /** How many times the fault's usual rate. */
    readonly factor: number;
}
export interface Component {
    readonly label: string;
    /** Folders or files, each as `/a/b/`. */
    readonly paths: readonly string[];
    /** With their dashes. A final `*` stands for any ending. */
    readonly flags: readonly string[];
    /** As plain words. */
    readonly words: readonly string[];
    /** Logins and `org/team`s, without `@`. */
    readonly owners: readonly string[];
}
/** A repository's choices, with the defaults filled in. */
export interface Config {
    readonly project: {
        readonly packages?: readonly string[];
        readonly libraries?: readonly string[];
        readonly images?: readonly string[];
    };
    readonly labels: LabelNames;
    /** The verdicts under which the bot may comment. */
    readonly comment: readonly Verdict[];
    readonly commentKinds: Readonly<Record<"explanations" | "leads" | "requests" | "redirects" | "related", boolean>>;
    /** How far a model's opinion counts. */
    readonly model: Omit<Consultation, "opinion">;
    /** The verdicts that may get a close suggestion. */
    readonly suggestClose: readonly Verdict[];
    readonly disabledSignatures: readonly string[];
    readonly components: readonly Component[];
    /** How a failure's owners are told. */
    readonly routing: readonly ("mention" | "assign")[];
    readonly brief: boolean;
    readonly required: readonly Requirement[];
    readonly relatedIssues: boolean;
    readonly bursts: BurstThresholds | null;
    readonly attachments: boolean;
    /** The issues to leave alone. */
    readonly ignore: {
        readonly labels: readonly string[];
        readonly maintainers: boolean;
        readonly bots: boolean;
    };
}
export declare const DEFAULT_CONFIG: Config;
/** Throws an InputError that names the line at fault. */
export declare function parseConfig(text: string, file: string): Config;
/** Something that a repository wants in every bug report. */
export interface Requirement {
    readonly kind: "version" | "environment" | "section";
    /** The kind, or a section's heading. */
    readonly name: string;
    /** What prints it. */
    readonly command: string | null;
}
