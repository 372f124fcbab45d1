import type { Contender, Explanation } from "../catalog/explanation.js";
import type { Facts } from "../catalog/facts.js";
import type { EvidenceKind, Exception, Frame, MissingLog } from "../failures/failure.js";
import type { Reason } from "../reasons/reason.js";
import type { ModelAdvice } from "./consultation/answer.js";
import type { AnswerUsage, Consultation } from "./consultation/consultation.js";
import type { Cue } from "./cues/cue.js";
export type Verdict = "environment" | "usage" | "upstream" | "project" | "unknown" | "none";
/** A log that was attached or linked rather than pasted. */
export interface LogFile {
    readonly name: string;
    readonly text: string;
}
/** Input that was not read, or not to its end. */
export interface Unread {
    readonly source: string;
    readonly reason: string;
}
/** A later comment by the reporter. */
export interface Reply {
    /** How findings name it, such as `comment 2`. */
    readonly source: string;
    readonly body: string;
    readonly files?: readonly LogFile[];
}
/** All that the reporter wrote. */
export interface Report {
    readonly title: string;
    readonly body: string;
    readonly files?: readonly LogFile[];
    /** Oldest first. */
    readonly replies?: readonly Reply[];
    readonly unread?: readonly Unread[];
    /** GitHub's `author_association` of the reporter. */
    readonly association?: string | null | undefined;
    /** A maintainer has asked for advice with `/triage`, so a match is offered even if its advice has no good record. */
    readonly adviceRequested?: boolean | undefined;
    /** Present when a model is plugged in. */
    readonly consultation?: Consultation | undefined;
}
/** What counts as the project's own. */
export interface Project {
    /** For display; empty when the repository is not known. */
    readonly name: string;
    /** `OWNER/NAME`, or null. */
    readonly repo: string | null;
    readonly packages: readonly string[];
    readonly libraries: readonly string[];
    readonly images: readonly string[];
    /** Config has a `required` key. Without one, no time is spent on finding out what a report holds. */
    readonly hasRequirements?: boolean;
    /** The lines of the repository's issue templates, which are taken out of a report's body before it is read. */
    readonly templateLines?: readonly string[];
}
export interface Upstream {
    readonly package: string;
    readonly tracker: string | null;
}
/** How much the comment says of a cause: "Likely cause" (`sure`), "Possible cause" (`lead`), or nothing. */
export type Band = "sure" | "lead" | "silent";
/** One distinct failure. Every text taken from the report has its secrets masked. */
export interface Finding<Words = Reason> {
    readonly rootCause: {
        readonly line: number;
        readonly text: string;
    };
    readonly signature: string | null;
    /** `body`, `title`, a reply's source or a file's name. */
    readonly source: string;
    /** Whether the failure first appeared in a reply, and not in the opening report. */
    readonly later: boolean;
    readonly exception: Exception | null;
    readonly frames: readonly Frame[];
    readonly fingerprint: string;
    /** Whether it can link this issue to another. A bare segfault, an out-of-memory error or a time-out cannot. */
    readonly distinctive: boolean;
    readonly standing: EvidenceKind;
    readonly count: number;
    readonly consequences: readonly string[];
    readonly verdict: Exclude<Verdict, "none">;
    /** Whether the fault is put down to the set-up or to a known bug. A verdict of `upstream` may rest on frames alone. */
    readonly blamed: boolean;
    /** What the matched signature says. */
    readonly explanation: Explanation | null;
    /** What the model wrote. Where it is present, the comment gives it in place of the signature's advice. */
    readonly modelAdvice: ModelAdvice | null;
    /** The chance, from 0 to 1, that it is the reporter's set-up. For a known bug, that it is that bug. */
    readonly estimate: number;
    readonly band: Band;
    /** Whether this finding, taken alone, would allow a close suggestion. */
    readonly closable: boolean;
    /** Why less is said than the estimate would allow. Each is worded as a clause, and holds none of the report's text. */
    readonly blockers: readonly Words[];
    /** Whether the project's code is in the trace; `no-trace` when there are no frames, or they do not show whose code it is. */
    readonly ownership: "project" | "foreign" | "no-trace";
    readonly upstream: Upstream | null;
    readonly contenders: readonly Contender<Words>[];
}
/** What a judge makes of one failure. */
export type Assessment = Pick<Finding, "estimate" | "band" | "closable" | "blockers" | "verdict" | "modelAdvice">;
/** Something to ask the reporter for. */
export type Need = MissingLog | "error-as-text" | "question";
/** What the reporter's replies did to the opening diagnosis. */
export type Turn = "new-failure" | "check-confirms" | "check-passes" | "fix-failed" | "fix-confirmed";
/** More findings than anyone would read. The rest are left out. */
export declare const MAX_FINDINGS = 10;
/** What a bug report holds besides its failures. It is matched against config, and none of its text is ever shown. */
export interface Contents {
    /** The issue shows a failure, or its title calls it a bug. For any other issue, the fields below are empty. */
    readonly isBugReport: boolean;
    /** The title, in the form that `plainWords` gives. */
    readonly title: string;
    /** The `--flags` that the reporter typed. */
    readonly flags: readonly string[];
    /** How many lines of program output the report holds. */
    readonly outputLines: number;
    /** The report names the project's version, or a commit or build in its place. */
    readonly hasVersion: boolean;
    readonly hasEnvironment: boolean;
    /** The headings that have something under them, in the form that `plainWords` gives. */
    readonly sections: readonly string[];
    /** A reply describes something at length. Replies have no headings, so it stands in for any section. */
    readonly hasAccount: boolean;
}
export interface Diagnosis {
    readonly verdict: Verdict;
    /** The one that a maintainer should read first comes first. */
    readonly findings: readonly Finding[];
    /** What the reporter said that bears on blame. */
    readonly cues: readonly Cue[];
    /** The reporter names the cause, offers a fix or reports the project's own CI, and so needs no troubleshooting. */
    readonly traced: boolean;
    /** Whether a model's opinion was weighed. */
    readonly usedModel: boolean;
    /** The name of that model, if it is known. */
    readonly modelName: string | null;
    /** Null where no model is plugged in. */
    readonly answerUsage: AnswerUsage | null;
    /** The issue asks for something new, so nothing in it is explained or asked for. */
    readonly isFeatureRequest: boolean;
    readonly turn: Turn | null;
    /** The first advice failed, and the first finding holds the model's one further attempt. */
    readonly secondRemedy: boolean;
    readonly needs: readonly Need[];
    /** Where `needs` holds `question`, one of these two is set: a signature's or the bot's Markdown, or the model's plain text. */
    readonly question: string | null;
    readonly questionByModel: string | null;
    /** The kinds of live-looking secrets that were pasted, such as `Hugging Face token`. */
    readonly secrets: readonly string[];
    readonly unread: readonly Unread[];
    readonly facts: Facts;
    readonly contents: Contents;
    /** What in the report itself rules out a close suggestion. Config and people's decisions may add more. */
    readonly keepOpen: Reason | null;
    /** Why this verdict. */
    readonly reasons: readonly Reason[];
}
/** Whether a verdict says that the reporter's set-up is at fault. */
export declare function isBlame(verdict: Verdict): boolean;
