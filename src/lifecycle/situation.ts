import type { IssueContext } from "../advice/advice.js";
import type { Claims } from "../comment/marker.js";
import type { Policy } from "../config/settings.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
import type { Decisions } from "./decisions.js";
import type { FailedRead } from "./failed-reads.js";
import { hasLabel, type IssueState } from "./issue.js";
import type { PreviousRun } from "./previous-run.js";
import { roleOf } from "./renames.js";

/** A backfill may `hold` a first comment back; a later run that was asked for comments may `release` it. */
export type CommentMode = "usual" | "hold" | "release";

/** A comment of the bot's that is no longer there. */
export interface Deletion {
  /** The last time at which it is known to have been there. */
  readonly at: string;
  /** Whether it had warned of every secret that is there now. */
  readonly warned: boolean;
}

/** All that a run has learnt beyond the thread. */
export interface Case {
  readonly diagnosis: Diagnosis;
  readonly context: IssueContext;
  readonly failedReads: readonly FailedRead[];
  /** For the marker to keep. */
  readonly kept: Claims["kept"];
  /** An issue may have shown a burst that the failed reads hide. */
  readonly mayHideBurst: boolean;
  readonly deletion: Deletion | null;
  /** The labels that cannot be added. */
  readonly archived: readonly string[];
}

/** All that a plan is made from. */
export interface Situation extends Case {
  readonly state: IssueState;
  readonly policy: Policy;
  readonly mode: CommentMode;
  readonly standing: PreviousRun;
  readonly decisions: Decisions;
}

/** Whether a close suggestion stands. */
export function suggested({ standing, policy }: Situation): boolean {
  return standing.said?.suggestClose ?? standing.labels.some((name) => roleOf(name, policy.config) === "suggest-close");
}

/** Whether people have ruled a close suggestion out. */
export function objected({ state, decisions, policy }: Situation): boolean {
  return state.issue.assigned || hasLabel(decisions.declined, policy.config.labels["suggest-close"]);
}
