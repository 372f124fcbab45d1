// The rows of `scan --input`.
import { type IssueFilter, type IssueHeader, passes } from "../../backlog/issue.js";
import { type Row, type RowComment, readRow, rowsIn } from "../../backlog/rows.js";
import type { Report } from "../../diagnose/diagnosis.js";
import { toReport } from "../../result/submission.js";
import { counted, EXIT, type Terminal, tell } from "../../terminal/terminal.js";
import { inputName, readUtf8 } from "../input/bytes.js";
import { readJsonRecords } from "../input/json-records.js";
import type { JsonRecord } from "../input/json-values.js";
import type { Scan } from "./scan.js";

/** Further bad rows are only counted. A file that is not JSON at all would otherwise get an error for every line. */
const MAX_BAD_ROWS_SHOWN = 100;

export type Filter = IssueFilter & { readonly repo?: string };

export interface IssueRow {
  readonly header: IssueHeader;
  readonly report: Report;
  /** Empty without `--grade`, so that rows which wait do not hold their comments in memory. */
  readonly thread: readonly RowComment[];
}

/** Is shown every issue of the file, whether or not it passes the filter. */
export interface RowObserver {
  see(row: Extract<Row, { kind: "issue" }>, isChosen: boolean): void;
  /** Whether reading must go on to the file's end, although the limit is reached. */
  needsRest(): boolean;
}

/** The rows that pass the filter, a batch for each chunk read. A bad row is reported and skipped. */
export async function* rowsInFile(
  path: string,
  filter: Filter,
  scan: Scan,
  observer?: RowObserver,
): AsyncGenerator<IssueRow[]> {
  const { terminal, signal, notes } = scan;
  const skipped = { bad: 0, pullRequests: 0, filtered: 0, undated: 0 };
  let remaining = filter.limit ?? Number.POSITIVE_INFINITY;
  let position = 0;
  const rowsOf = (record: JsonRecord): Row[] =>
    "problem" in record
      ? [{ kind: "bad", problem: record.problem }]
      : rowsIn(record.value).map((value) => readRow(value, { id: ++position, repo: filter.repo ?? null }));

  for await (const records of readJsonRecords(readUtf8(path, () => terminal.stdin, signal))) {
    // After Ctrl-C the last row is cut off, which is no fault of the file.
    if (signal.aborted) break;
    const issues: IssueRow[] = [];
    for (const record of records) {
      for (const row of rowsOf(record)) {
        const isFull = issues.length === remaining;
        if (row.kind === "issue") observer?.see(row, !isFull && passes(row.header, filter));
        if (isFull) continue;
        if (row.kind === "pull-request") skipped.pullRequests++;
        else if (row.kind === "bad")
          reportBadRow(`${inputName(path)}:${record.line}: ${row.problem}`, ++skipped.bad, terminal);
        else if (passes(row.header, filter)) issues.push(toIssueRow(row, scan));
        else if (filter.since && !row.header.createdAt) skipped.undated++;
        else skipped.filtered++;
      }
    }
    yield issues;
    remaining -= issues.length;
    if (remaining === 0 && !observer?.needsRest()) break;
  }
  if (skipped.bad > 0) notes.push(`Left out ${counted(skipped.bad, "row")} that could not be read.`);
  if (skipped.pullRequests > 0) notes.push(`Left out ${counted(skipped.pullRequests, "pull request")}.`);
  if (skipped.filtered > 0) notes.push(`Left out ${counted(skipped.filtered, "issue")} that did not pass the filters.`);
  if (skipped.undated > 0)
    notes.push(`Left out ${counted(skipped.undated, "issue")} with no date, which --since needs.`);
}

function toIssueRow({ header, submission, thread }: Extract<Row, { kind: "issue" }>, { grader }: Scan): IssueRow {
  return { header, report: toReport(submission), thread: grader ? thread.filter(({ isEvidence }) => !isEvidence) : [] };
}

function reportBadRow(message: string, count: number, terminal: Terminal): void {
  if (count <= MAX_BAD_ROWS_SHOWN) tell(terminal, `error: ${message}`);
  terminal.exitCode = EXIT.badInput;
}
