import type { IssueContext } from "../advice/advice.js";
import type { Marker } from "../comment/marker.js";
import type { Policy } from "../config/settings.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
import type { Decisions } from "./decisions.js";
import type { EditHistory, IssueState } from "./issue.js";
import type { PreviousRun } from "./previous-run.js";
import type { DatedReport } from "./thread.js";

/** What started the run. A manual run is on one issue, and also posts a comment that a backfill of labels held back. */
export type Trigger = "event" | "label-backfill" | "comment-backfill" | "manual-run";

/** A read that the run did without. */
export interface FailedRead {
  readonly source: string;
  readonly reason: string;
  /** Whether it may succeed later, as after a 503 but not after a 404. */
  readonly retryable: boolean;
}

/**
 * Why the diagnosis lacks the answer of a model that is plugged in. `not-asked`: the labels were made from the same
 * report, or nothing may be added anyway. `failed`: the model gave none. `capped`: the issue has used up its calls.
 */
export type MissingAnswer = "not-asked" | "failed" | "capped";

/** All that a plan is made from. */
export interface PlanInput {
  readonly state: IssueState;
  readonly policy: Policy;
  readonly trigger: Trigger;
  readonly previous: PreviousRun;
  readonly decisions: Decisions;
  readonly history: EditHistory;

  /** With its attachments. */
  readonly report: DatedReport;
  readonly diagnosis: Diagnosis;
  readonly context: IssueContext;
  /** What the marker is to keep for later runs. */
  readonly kept: NonNullable<Marker["kept"]>;

  /** An attachment that an earlier verdict may rest on, and that could not be read this time. */
  readonly lostFile: FailedRead | null;
  /** A listing or a search of other issues that failed. */
  readonly lostSearch: FailedRead | null;
  /** The issue templates could not be read this time, so their text may have been taken for the reporter's. */
  readonly lostTemplates: FailedRead | null;
  /** The issues that could not be read may show a burst. */
  readonly mayHideBurst: boolean;
  readonly missingAnswer: MissingAnswer | null;
}
