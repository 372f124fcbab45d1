import type { IssueContext } from "../advice/advice.js";
import type { Marker } from "../comment/marker.js";
import type { Policy } from "../config/settings.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
import type { Decisions } from "./decisions.js";
import type { EditHistory, IssueState } from "./issue.js";
import type { PreviousRun } from "./previous-run.js";
import type { DatedReport } from "./thread.js";

/**
 * Who started the run. `usual` is an event. `hold` is a backfill of labels alone, and `backfill` one with comments.
 * `release` is a manual run on one issue, which also posts a comment that a backfill held back.
 */
export type CommentMode = "usual" | "hold" | "backfill" | "release";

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
  readonly mode: CommentMode;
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
