import type { ScannedIssue } from "../issue.js";

/**
 * An output format of `scan`. The text of `start`, of `add` for each issue, and of `end` is written out as it comes, so
 * that no format holds the issues in memory.
 */
export interface ScanFormat {
  readonly start: string;
  add(issue: ScannedIssue): string;
  end(notes: readonly string[]): string;
}
