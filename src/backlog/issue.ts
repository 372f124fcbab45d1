import type { IssueContext } from "../advice/advice.js";
import { clip } from "../diagnose/consultation/report-text.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
import { safeUnmaskedLine } from "../log/safe-line.js";
import type { Resolution } from "../related/resolution.js";
import type { Result } from "../result/result.js";
import type { GradeInput, Grading, ModelRole } from "./grading.js";
import type { Offer } from "./offers.js";

/** What is known of an issue besides its text. A plain row may have only `id`, `repo` and `title`. */
export interface IssueHeader {
  readonly id: string | number;
  readonly repo: string | null;
  readonly title: string;
  readonly number: number | null;
  readonly url: string | null;
  readonly author: string | null;
  /** ISO 8601, in UTC. */
  readonly createdAt: string | null;
  readonly state: "open" | "closed" | null;
  readonly stateReason: string | null;
  readonly labels: readonly string[];
  /** The commit or pull request that closed it; null if none did, undefined if that is not known. */
  readonly closedBy: string | null | undefined;
  /** ISO 8601, in UTC. */
  readonly closedAt?: string | null | undefined;
  /** What fixed or answered it, as far as the input shows. `scan --repo` looks this up only for failures that recur. */
  readonly resolution?: Resolution | undefined;
}

export interface DiagnosedIssue {
  readonly header: IssueHeader;
  readonly diagnosis: Diagnosis;
  /** What its text and the project's docs show besides the diagnosis. */
  readonly context: Pick<IssueContext, "unfetched" | "replies" | "docs">;
  /** Only with `--grade`. */
  readonly gradeInput?: GradeInput | undefined;
}

export interface ScannedIssue extends Pick<DiagnosedIssue, "header" | "gradeInput"> {
  readonly result: Result;
  readonly offer: Offer | null;
  /** Null unless a model wrote part of the comment, or checked its advice. */
  readonly modelRole: ModelRole | null;
  /** Only with `--grade`, which puts it in the place of `gradeInput`. */
  readonly grading?: Grading;
}

export interface IssueLink {
  /** Safe to print. */
  readonly name: string;
  readonly url: string | null;
}

export interface IssueFilter {
  readonly state?: "open" | "closed" | "all";
  /** ISO 8601, in UTC. */
  readonly since?: string;
  readonly label?: readonly string[];
  readonly limit?: number;
}

/** An issue that lacks what a filter asks about does not pass it. */
export function passes(header: IssueHeader, { state = "all", since, label = [] }: IssueFilter): boolean {
  return (
    (state === "all" || header.state === state) &&
    (since === undefined || (header.createdAt ?? "") >= since) &&
    label.every((wanted) => header.labels.some((name) => name.toLowerCase() === wanted.toLowerCase()))
  );
}

/** How a report names an issue. */
export function issueName({ id, number }: IssueHeader): string {
  return number === null ? String(id) : `#${number}`;
}

/** A row's id is not masked. It comes from the user's own file, and a UUID would be taken for a secret. */
export function issueLink(header: IssueHeader): IssueLink {
  return { name: clip(safeUnmaskedLine(issueName(header)), 80), url: header.url };
}
