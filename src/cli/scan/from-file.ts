import { stat } from "node:fs/promises";
import { type DiagnosedIssue, type IssueFilter, type IssueHeader, passes } from "../../backlog/issue.js";
import { type Row, readRow, rowsIn } from "../../backlog/rows.js";
import type { SettingsFor } from "../../config/settings.js";
import type { Diagnosis, Report } from "../../diagnose/diagnosis.js";
import { mapFewAtOnce } from "../../model/batch.js";
import { offlineContext, toReport } from "../../result/triage.js";
import { counted, EXIT, type Terminal, tell } from "../../terminal/terminal.js";
import { type DiagnosisPool, openDiagnosisPool } from "../../workers/pool.js";
import { createTask } from "../../workers/task.js";
import { inputName, readUtf8 } from "../input/bytes.js";
import { readJsonRecords } from "../input/json-records.js";
import type { JsonRecord } from "../input/json-values.js";
import { askingAloud, diagnoseWith } from "../model.js";
import { diagnoseBatches, poolOptionsFor } from "./diagnose-batches.js";
import type { Scan } from "./scan.js";

/** Further bad rows are only counted. A file that is not JSON at all would otherwise get an error for every line. */
const MAX_BAD_ROWS_SHOWN = 100;

type Filter = IssueFilter & { readonly repo?: string };

interface IssueRow {
  readonly header: IssueHeader;
  readonly report: Report;
}

/**
 * Diagnoses the issues of a file, in order. It yields a batch for each chunk read, or with a model one issue at a time.
 */
export async function* issuesInFile(
  path: string,
  filter: Filter,
  settingsFor: SettingsFor,
  scan: Scan,
): AsyncGenerator<DiagnosedIssue[]> {
  const { model, signal, terminal } = scan;
  const ask = model && askingAloud(model, (line) => tell(terminal, line), signal);
  const batches = rowsInFile(path, filter, scan);
  if (!ask) {
    const taskOf = ({ header, report }: IssueRow) => createTask(report, settingsFor(header.repo));
    for await (const batch of diagnoseBatches(batches, taskOf, await openPoolFor(path)))
      yield batch.map(([row, diagnosis]) => diagnosed(row, diagnosis));
    return;
  }
  const diagnoseRow = async (row: IssueRow): Promise<DiagnosedIssue> =>
    diagnosed(row, await diagnoseWith(ask, row.report, { settings: settingsFor(row.header.repo) }));
  for await (const issue of mapFewAtOnce(flatten(batches), diagnoseRow)) {
    if (signal.aborted) break;
    yield [issue];
  }
}

/** Standard input has no size to go by, and is diagnosed on the main thread. */
async function openPoolFor(path: string): Promise<DiagnosisPool | null> {
  const file = path === "-" ? null : await stat(path).catch(() => null);
  const options = poolOptionsFor(file?.size ?? 0);
  return options && openDiagnosisPool(options);
}

function diagnosed({ header, report }: IssueRow, diagnosis: Diagnosis): DiagnosedIssue {
  return { header, diagnosis, context: offlineContext(report) };
}

async function* flatten<Item>(batches: AsyncIterable<readonly Item[]>): AsyncGenerator<Item> {
  for await (const batch of batches) yield* batch;
}

/** The rows that pass the filter, a batch for each chunk read. A bad row is reported and skipped. */
async function* rowsInFile(path: string, filter: Filter, scan: Scan): AsyncGenerator<IssueRow[]> {
  const { terminal, signal, notes } = scan;
  const skipped = { bad: 0, pullRequests: 0, filtered: 0 };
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
        if (issues.length === remaining) break;
        if (row.kind === "pull-request") skipped.pullRequests++;
        else if (row.kind === "bad")
          reportBadRow(`${inputName(path)}:${record.line}: ${row.problem}`, ++skipped.bad, terminal);
        else if (passes(row.header, filter)) issues.push({ header: row.header, report: toReport(row.submission) });
        else skipped.filtered++;
      }
    }
    yield issues;
    remaining -= issues.length;
    if (remaining === 0) break;
  }
  if (skipped.bad > 0) notes.push(`Left out ${counted(skipped.bad, "row")} that could not be read.`);
  if (skipped.pullRequests > 0) notes.push(`Left out ${counted(skipped.pullRequests, "pull request")}.`);
  if (skipped.filtered > 0) notes.push(`Left out ${counted(skipped.filtered, "issue")} that did not pass the filters.`);
}

function reportBadRow(message: string, count: number, terminal: Terminal): void {
  if (count <= MAX_BAD_ROWS_SHOWN) tell(terminal, `error: ${message}`);
  terminal.exitCode = EXIT.badInput;
}
