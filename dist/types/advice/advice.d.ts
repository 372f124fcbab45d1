import type { Requirement } from "../config/config.js";
import type { Label } from "../config/labels.js";
import type { Diagnosis, Finding, Need, Project, Unread, Verdict } from "../diagnose/diagnosis.js";
import type { Reason } from "../reasons/reason.js";
import type { Burst } from "../related/bursts.js";
import type { OtherIssue } from "../related/other-issue.js";
import type { Precedent } from "../related/resolution.js";
import type { Brief } from "./brief.js";
/** What was looked up in the repository. Without any of it, the comment only lacks a line. */
export interface Background extends Partial<Pick<Brief, "frameUrl" | "latestRelease">> {
    /** What became of the look-alikes and of their originals. */
    readonly precedents?: readonly Precedent[];
    /** Those of the file that failed. */
    readonly codeOwners?: readonly string[];
}
/** The lines that a comment has already, and so may keep once the bot is to add nothing. */
export interface Allowed extends Readonly<Record<"request" | "brief" | "burst" | "unadvised", boolean>> {
    readonly issues: readonly number[];
}
/** What is known of an issue beyond its text. */
export interface IssueContext extends Background {
    readonly issue?: Pick<OtherIssue, "number" | "author" | "createdAt">;
    /** Where to look for duplicates and bursts. */
    readonly others?: readonly OtherIssue[];
    /** Somebody is assigned, or people's decisions rule a close suggestion out for another reason. */
    readonly keepOpen?: boolean;
    /** A maintainer has taken the issue on, so the bot asks no new question. */
    readonly hushed?: boolean;
    /** The report links to logs that were not fetched. They may hold another failure, or the log to ask for. */
    readonly unfetched?: boolean;
    /** The issues that would show a burst could not be read. */
    readonly uncompared?: boolean;
    /** A maintainer has said that the verdict is wrong. */
    readonly retracted?: boolean;
    /** A maintainer has given `/triage`, which always gets an answer. */
    readonly rerunRequested?: boolean;
    readonly allowed?: Allowed | undefined;
    /** Once owners have had their mention, those whom the comment still names. */
    readonly mentioned?: readonly string[] | undefined;
}
/** What a comment is to say. It is put in words last, and once. */
export interface Outline {
    /** The kinds of secret to warn of. */
    readonly secrets: readonly string[];
    /** Null where the warning is all. */
    readonly story: Story | "retraction" | "overruled" | null;
}
export interface Story {
    readonly diagnosis: Diagnosis;
    readonly project: Project;
    /** The advice's, which a burst can make less sure than the diagnosis's. */
    readonly verdict: Verdict;
    /** The findings that are worth explaining, or pointing elsewhere. */
    readonly told: readonly Finding[];
    /** Those whose advice the reporter's replies have overtaken. */
    readonly overtaken: readonly Finding[];
    readonly suggestClose: boolean;
    readonly needs: readonly Need[];
    readonly missing: readonly Requirement[];
    readonly related: readonly Precedent[];
    /** The failure that the related issues share. */
    readonly shared: Finding | null;
    readonly brief: Brief | null;
    readonly mentions: readonly string[];
    /** A maintainer has asked, and there is no advice to give. */
    readonly unadvised: boolean;
    readonly burst: Burst | null;
    readonly unread: readonly Unread[];
    readonly hushed: boolean;
}
/** What the bot has to say about a report, before it looks at what is already on the issue. */
export interface Advice {
    /** The diagnosis's verdict, or `unknown` where a burst withheld blame or a maintainer retracted it. */
    readonly verdict: Verdict;
    readonly suggestClose: boolean;
    readonly labels: readonly Label[];
    /** Null for silence. */
    readonly comment: Outline | null;
    /** Earlier issues with the same failure. */
    readonly precedents: readonly Precedent[];
    /** The labels of the components that the failure is in. */
    readonly components: readonly string[];
    /** Logins and teams, without `@`. */
    readonly owners: readonly string[];
    /** Whether or not the comment holds it. */
    readonly brief: Brief | null;
    /** The names of the required items that the report lacks. */
    readonly missing: readonly string[];
    /** The diagnosis's reasons, then the policy's. */
    readonly reasons: readonly Reason[];
}
