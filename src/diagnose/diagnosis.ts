import type { Contender, Explanation } from "../catalog/explanation.js";
import type { Facts } from "../catalog/facts.js";
import type { EvidenceKind, Exception, Frame, MissingLog } from "../failures/failure.js";
import type { Reason } from "../reasons/reason.js";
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
  readonly consultation?: Consultation | undefined;
  /** Asks for `Diagnosis.digest`. */
  readonly wantsDigest?: boolean;
}

/** What a language model makes of a report. */
export interface Opinion {
  /** The chance, from 0 to 1, that the reporter's set-up is at fault. */
  readonly setUp: number;
  readonly kind: "environment" | "usage";
}

/** The chance of a set-up fault from which each step is taken. */
export interface Thresholds {
  readonly lead: number;
  readonly blame: number;
  readonly close: number;
  /** For the label on a failure that has no signature. */
  readonly label: number;
}

/** An opinion, and how far the repository lets it count. */
export interface Consultation {
  readonly opinion: Opinion;
  readonly thresholds: Thresholds;
  readonly withholdOnly: boolean;
  /** The opinion was not kept, and this is one that accounts for the labels. */
  readonly implied?: boolean | undefined;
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
  /** It names what a bug report must hold. Otherwise that is not worth the time to read. */
  readonly hasRequirements?: boolean;
}

export interface Upstream {
  readonly package: string;
  readonly tracker: string | null;
}

/** One distinct failure. Every text taken from the report has its secrets masked. */
export interface Finding<Words = Reason> {
  readonly rootCause: { readonly line: number; readonly text: string };
  readonly signature: string | null;
  /** `body`, `title`, a reply's source or a file's name. */
  readonly source: string;
  /** Whether it first appeared after the opening report. */
  readonly later: boolean;
  readonly exception: Exception | null;
  readonly frames: readonly Frame[];
  readonly fingerprint: string;
  readonly distinctive: boolean;
  readonly standing: EvidenceKind;
  readonly count: number;
  readonly consequences: readonly string[];
  readonly verdict: Exclude<Verdict, "none">;
  /** Whether `band` is `sure`. An `upstream` finding that is not blamed rests on its frames alone. */
  readonly blamed: boolean;
  readonly explanation: Explanation | null;
  /** The chance, from 0 to 1, that it is the reporter's set-up. For a known bug, that it is that bug. */
  readonly estimate: number;
  /** How much is said of it: "Likely cause", "Possible cause", or nothing outside the job summary. */
  readonly band: "sure" | "lead" | "silent";
  /** Whether it is sure enough, and of a kind, to suggest closing on. */
  readonly closable: boolean;
  /** What ruled blame out. Each is worded as a clause, and holds no raw report text. */
  readonly blockers: readonly Words[];
  /** Whether the project's code is in the trace; `no-trace` when there are no frames to tell by. */
  readonly ownership: "project" | "foreign" | "no-trace";
  readonly upstream: Upstream | null;
  readonly contenders: readonly Contender<Words>[];
}

/** Something to ask the reporter for. */
export type Need = MissingLog | "error-as-text" | "question";

/** What the reporter's replies did to the opening diagnosis. */
export type Turn = "new-failure" | "check-confirms" | "check-passes" | "fix-failed" | "fix-confirmed";

/** More findings than anyone would read. The rest are left out. */
export const MAX_FINDINGS = 10;

/** What a bug report holds besides its failures. It is matched against config, and none of its text is ever shown. */
export interface Contents {
  /** It shows a failure, or its title calls it a bug. Of any other issue, nothing below is read. */
  readonly isBugReport: boolean;
  /** As plain words. */
  readonly title: string;
  /** The `--flags` that the reporter typed. */
  readonly flags: readonly string[];
  /** How many lines programs printed. */
  readonly outputLines: number;
  /** This and the rest are read only for a project that has requirements. Its version, or a commit or build in its place. */
  readonly hasVersion: boolean;
  readonly hasEnvironment: boolean;
  /** The headings that have something under them, as plain words. */
  readonly sections: readonly string[];
  /** A reply tells something at length, under no heading. */
  readonly hasAccount: boolean;
}

export interface Diagnosis {
  readonly verdict: Verdict;
  /** The one a maintainer should read first leads. */
  readonly findings: readonly Finding[];
  /** What the reporter said that bears on blame. */
  readonly cues: readonly Cue[];
  /** The reporter names the cause, offers a fix or reports the project's own CI, and so needs no troubleshooting. */
  readonly traced: boolean;
  /** Whether a model's opinion was weighed. */
  readonly consulted: boolean;
  /** What to show a model, if the report asked for it. Null where no opinion is wanted. */
  readonly digest?: string | null;
  /** The issue asks for something new, so nothing in it is explained or asked for. */
  readonly request: boolean;
  readonly turn: Turn | null;
  readonly needs: readonly Need[];
  /** A signature's Markdown, where `needs` holds `question`. */
  readonly question: string | null;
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
export function isBlame(verdict: Verdict): boolean {
  return verdict === "environment" || verdict === "usage";
}
