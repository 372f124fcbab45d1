// What `scan --grade` knows of one issue.
import type { GRADES } from "../catalog/record.js";
import type { Report } from "../diagnose/diagnosis.js";
import type { ThreadComment } from "../model/grade-prompt.js";
import type { Tokens } from "../model/metered.js";

export type Grade = (typeof GRADES)[number];

/** What an advising model did for a comment: it `wrote` some of the words, or only `checked` the catalogue's. */
export type ModelRole = "wrote" | "checked";

export type NotGraded = "no-comment" | "open" | "no-thread" | "failed" | "interrupted";

/** What an issue carries from its diagnosis to its grading. The diagnosis is never given `thread`. */
export interface GradeInput {
  readonly report: Report;
  /** Null if it has yet to be read from GitHub. */
  readonly thread: readonly ThreadComment[] | null;
  readonly adviceTokens: Tokens;
}

export interface Grading {
  readonly grade: Grade | null;
  /** The model's reason for the grade, as one line of plain text. */
  readonly reason: string | null;
  /** Why `grade` is null. */
  readonly notGraded: NotGraded | null;
  /** The name of the model that grades. */
  readonly model: string;
  /** What that same model did for the comment that it graded. Null if it had no part in it. */
  readonly ownAdvice: ModelRole | null;
  readonly adviceTokens: Tokens;
  readonly gradeTokens: Tokens;
}
