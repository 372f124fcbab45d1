import * as z from "zod";
import type { Verdict } from "../diagnose/diagnosis.js";
export { OWNER } from "./components.js";
export declare const configSchema: z.ZodType<{
    readonly attachments: boolean;
    readonly brief: boolean;
    readonly bursts: {
        reporters: number;
        hours: number;
        factor: number;
    } | null;
    readonly comment: readonly ("environment" | "none" | "project" | "unknown" | "upstream" | "usage")[];
    readonly commentKinds: {
        readonly explanations: boolean;
        readonly leads: boolean;
        readonly redirects: boolean;
        readonly related: boolean;
        readonly requests: boolean;
    };
    readonly components: readonly import("./components.js").Component[];
    readonly docs: boolean | string[];
    readonly ignore: {
        readonly bots: boolean;
        readonly labels: string[];
        readonly maintainers: boolean;
    };
    readonly labels: {
        environment: string | null;
        "needs-info": string | null;
        "possible-regression": string | null;
        project: string | null;
        "suggest-close": string | null;
        unclassified: string | null;
        upstream: string | null;
        usage: string | null;
    };
    readonly model: {
        readonly advise: number;
        readonly blame: number;
        readonly close: number;
        readonly hosts: string[];
        readonly label: number | undefined;
        readonly lead: number;
        readonly project: number;
        readonly screenshots: boolean;
        readonly sources: readonly ("answers" | "docs")[];
        readonly sureToAdvise: number;
        readonly sureToClose: number;
        readonly withholdOnly: boolean;
        readonly write: boolean;
    };
    readonly project: {
        readonly images: string[];
        readonly libraries: string[];
        readonly packages: string[];
    };
    readonly relatedIssues: boolean;
    readonly required: readonly import("./required.js").Requirement[];
    readonly routing: readonly ("assign" | "mention")[];
    readonly signatures: {
        readonly disable: string[];
    };
    readonly suggestClose: readonly Verdict[];
    readonly version: 1;
}, unknown, z.core.$ZodTypeInternals<{
    readonly attachments: boolean;
    readonly brief: boolean;
    readonly bursts: {
        reporters: number;
        hours: number;
        factor: number;
    } | null;
    readonly comment: readonly ("environment" | "none" | "project" | "unknown" | "upstream" | "usage")[];
    readonly commentKinds: {
        readonly explanations: boolean;
        readonly leads: boolean;
        readonly redirects: boolean;
        readonly related: boolean;
        readonly requests: boolean;
    };
    readonly components: readonly import("./components.js").Component[];
    readonly docs: boolean | string[];
    readonly ignore: {
        readonly bots: boolean;
        readonly labels: string[];
        readonly maintainers: boolean;
    };
    readonly labels: {
        environment: string | null;
        "needs-info": string | null;
        "possible-regression": string | null;
        project: string | null;
        "suggest-close": string | null;
        unclassified: string | null;
        upstream: string | null;
        usage: string | null;
    };
    readonly model: {
        readonly advise: number;
        readonly blame: number;
        readonly close: number;
        readonly hosts: string[];
        readonly label: number | undefined;
        readonly lead: number;
        readonly project: number;
        readonly screenshots: boolean;
        readonly sources: readonly ("answers" | "docs")[];
        readonly sureToAdvise: number;
        readonly sureToClose: number;
        readonly withholdOnly: boolean;
        readonly write: boolean;
    };
    readonly project: {
        readonly images: string[];
        readonly libraries: string[];
        readonly packages: string[];
    };
    readonly relatedIssues: boolean;
    readonly required: readonly import("./required.js").Requirement[];
    readonly routing: readonly ("assign" | "mention")[];
    readonly signatures: {
        readonly disable: string[];
    };
    readonly suggestClose: readonly Verdict[];
    readonly version: 1;
}, unknown>>;
