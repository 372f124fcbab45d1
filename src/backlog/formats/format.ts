import type { ScannedIssue } from "../issue.js";
import type { LiveRecord } from "../live-record.js";

/**
 * An output format of `scan`. The text of `start`, of `add` for each issue, and of `end` is written out as it comes, so
 * that no format holds the issues in memory.
 */
export interface ScanFormat {
  readonly start: string;
  add(issue: ScannedIssue): string;
  /** Only a format that shows the live record has this, so that the others cost no requests for it. */
  readonly addLiveRecord?: (record: LiveRecord) => void;
  end(notes: readonly string[]): string;
}
