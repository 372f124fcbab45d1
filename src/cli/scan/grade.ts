// The last stage of `scan --grade`. It runs after the comment is final, so the thread cannot reach the diagnosis.
import { pMapIterable } from "p-map";
import type { GradeInput, Grading } from "../../backlog/grading.js";
import type { IssueHeader, ScannedIssue } from "../../backlog/issue.js";
import { CONCURRENCY } from "../../model/batch.js";
import { ModelError } from "../../model/error.js";
import { gradePrompt, type ThreadComment } from "../../model/grade-prompt.js";
import { type MeteredModel, NO_TOKENS } from "../../model/metered.js";
import { printableLine } from "../../terminal/printable.js";
import { counted, EXIT, tell } from "../../terminal/terminal.js";
import type { Batches, Scan } from "./scan.js";

/** Reads an issue's thread from GitHub. Null if that fails. */
export type ThreadReader = (header: IssueHeader) => Promise<readonly ThreadComment[] | null>;

type Outcome = Omit<Grading, "model" | "adviceTokens">;

const MAX_REASON_LENGTH = 400;
/** Most issues need no grade, so many must be able to wait behind a slow one for several to be graded at once. */
const MAX_WAITING_ISSUES = 500;
const PROGRESS_INTERVAL_MS = 10_000;

/** With `--grade`, adds `grading` to each issue and keeps their order. A failure leaves its issue without a grade. */
export function gradeIssues(batches: Batches, scan: Scan, readThread?: ThreadReader): Batches {
  return scan.grader ? gradeWith(scan.grader, batches, scan, readThread) : batches;
}

async function* gradeWith(
  grader: MeteredModel,
  batches: Batches,
  scan: Scan,
  readThread?: ThreadReader,
): AsyncGenerator<ScannedIssue[]> {
  const { terminal, signal } = scan;
  const alsoAdvises = scan.model?.name.toLowerCase() === grader.name.toLowerCase();
  const failures = new Set<string>();
  let graded = 0;
  let saidAt = Date.now();

  async function grade({ header, result, modelRole }: ScannedIssue, input: GradeInput): Promise<Outcome> {
    const { comment } = result;
    if (comment === null) return withoutGrade("no-comment");
    // A row that gives no state is taken to be closed.
    if (header.state === "open") return withoutGrade("open");
    const thread = input.thread ?? (signal.aborted ? null : await readThread?.(header));
    if (thread?.length === 0) return withoutGrade("no-thread");
    if (!thread || signal.aborted) return withoutGrade(signal.aborted ? "interrupted" : "failed");

    const closing = [header.stateReason, header.closedBy && `by ${header.closedBy}`].flatMap((fact) => fact || []);
    const prompt = gradePrompt({ report: input.report, comment, thread, closing });
    try {
      const [answer, gradeTokens] = await grader.measure(() => grader.send(prompt, signal));
      noteProgress();
      const reason = printableLine(answer.reason, MAX_REASON_LENGTH);
      return { grade: answer.grade, reason, notGraded: null, ownAdvice: alsoAdvises ? modelRole : null, gradeTokens };
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      if (signal.aborted) return withoutGrade("interrupted");
      if (!failures.has(error.message)) tell(terminal, `warning: The model gave no grade: ${error.message}.`);
      failures.add(error.message);
      return withoutGrade("failed");
    }
  }

  function noteProgress(): void {
    graded++;
    if (Date.now() - saidAt < PROGRESS_INTERVAL_MS) return;
    saidAt = Date.now();
    tell(terminal, `So far: ${counted(graded, "comment")} graded.`);
  }

  async function addGrading({ gradeInput, ...issue }: ScannedIssue): Promise<ScannedIssue[]> {
    if (!gradeInput) return [issue];
    const outcome = await grade(issue, gradeInput);
    return [{ ...issue, grading: { ...outcome, model: grader.name, adviceTokens: gradeInput.adviceTokens } }];
  }

  yield* pMapIterable(oneByOne(batches), addGrading, { concurrency: CONCURRENCY, backpressure: MAX_WAITING_ISSUES });
  if ((failures.size > 0 && graded === 0) || grader.outOfCredit.aborted) terminal.exitCode = EXIT.badInput;
}

function withoutGrade(notGraded: Grading["notGraded"]): Outcome {
  return { grade: null, reason: null, notGraded, ownAdvice: null, gradeTokens: NO_TOKENS };
}

async function* oneByOne(batches: Batches): AsyncGenerator<ScannedIssue> {
  for await (const batch of batches) yield* batch;
}
