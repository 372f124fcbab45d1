import type { ScannedIssue } from "../issue.js";

/** A report in pieces that are written as they come, so that no format holds the issues in memory. */
export interface Format {
  readonly start: string;
  add(issue: ScannedIssue): string;
  end(notes: readonly string[]): string;
}
