import type { Requirement } from "../config/config.js";
import type { Finding, Need, Turn, Unread } from "../diagnose/diagnosis.js";
import type { DocsMatch } from "../project-docs/docs.js";
import type { Burst } from "../related/bursts.js";
import type { Precedent } from "../related/resolution.js";
import type { Brief } from "./brief.js";
export type Certainty = "likely" | "possible";
/** What the bot takes for the outcome of its advice, from the reporter's replies. */
export type Update = Turn | "solved" | "solved-otherwise";
/** How the comment ends. It follows from the verdict, as the heading and the label do. */
export type NextStep = {
    readonly step: "close-as-solved";
} | {
    readonly step: "try-it";
} | {
    readonly step: "go-upstream";
    readonly close: boolean;
} | {
    readonly step: "apply-fix";
    readonly close: boolean;
    /** No trace in the report runs through the project's code. */
    readonly isForeign: boolean;
    readonly projectBugIf: string | null;
};
/** What each kind of part holds. */
interface PartData {
    /** `id` is the kind of secret, such as `GitHub token`. */
    secret: {
        id: string;
    };
    /** `id` is what `adviceId` gives. The check is left out once the reporter has run it. */
    advice: {
        id: string;
        finding: Finding;
        certainty: Certainty;
        isChecked: boolean;
    };
    /** Advice that the reporter has since answered. `certainty` is null if their answer withdrew it. */
    "earlier-advice": {
        id: string;
        finding: Finding;
        certainty: Certainty | null;
    };
    /** A failure without advice, whose trace never enters the project. */
    redirect: {
        finding: Finding;
    };
    /** `id` is the need, or the name of the required item. `question` is a signature's own Markdown, and `questionByModel` the model's plain text. */
    request: {
        id: string;
    } & ({
        need: Need;
        question: string | null;
        questionByModel: string | null;
    } | {
        requirement: Requirement;
    });
    /** An earlier issue with the same failure. `id` is its number. */
    link: {
        id: string;
        precedent: Precedent;
    };
    /** The section of the project's docs that quotes `finding`. Unless that `isMain`, the comment says which error. */
    docs: {
        match: DocsMatch;
        finding: Finding;
        isMain: boolean;
    };
    burst: {
        burst: Burst;
    };
    brief: {
        brief: Brief;
    };
    unread: {
        unread: Unread;
    };
    /** `id` is the login or the team. */
    mention: {
        id: string;
    };
    /** The answer to `/triage` when there is no advice to give. */
    "no-advice": {
        hasFailure: boolean;
    };
    /** `isOverruled` answers a `/triage` that led to the same verdict whose label a maintainer had removed. */
    retraction: {
        isOverruled: boolean;
    };
    update: {
        id: Update | "log-received" | "second-remedy";
    };
    /** The failure that a reply brought, when there is no advice on it. */
    "new-failure": {
        finding: Finding;
        asksForRest: boolean;
    };
    "other-failures": {
        findings: readonly Finding[];
    };
    "next-step": NextStep;
    upgrade: {
        version: string;
        release: string;
        isOlder: boolean;
    };
    /** The line that a request, a link, a burst or a section of the docs is about. */
    quote: {
        finding: Finding;
    };
    /** These two replace a comment that has no statement left. */
    thanks: object;
    withdrawn: object;
    /** `model` is null where none was consulted. It `wrote` if any of the comment's words are its own. */
    footer: {
        model: {
            name: string | null;
            wrote: boolean;
        } | null;
        invitesFeedback: boolean;
    };
}
export type PartKind = keyof PartData;
export type Part<Kind extends PartKind = PartKind> = {
    [One in Kind]: Readonly<{
        kind: One;
        id?: string;
    } & PartData[One]>;
}[Kind];
/** Names a part in the marker, such as `link:12`. A key holds none of the report's text, and outlasts any rewording. */
export declare function keyOf({ kind, id }: {
    readonly kind: PartKind;
    readonly id?: string;
}): string;
/** Whether any of the keys is of one of these kinds. */
export declare function holdsKind(keys: readonly string[], ...kinds: PartKind[]): boolean;
export declare function partsOfKind<Kind extends PartKind>(parts: readonly Part[], ...kinds: Kind[]): Part<Kind>[];
export {};
