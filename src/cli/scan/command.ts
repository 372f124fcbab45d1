import { stat } from "node:fs/promises";
import { basename, extname } from "node:path";
import { createScanFormat, type ScanFormatName } from "../../backlog/formats/create.js";
import type { ScanFormat } from "../../backlog/formats/format.js";
import type { IssueFilter } from "../../backlog/issue.js";
import { replay } from "../../backlog/replay.js";
import { CommandError, messageOf } from "../../terminal/errors.js";
import { fileOutput, type Output, standardOutput } from "../../terminal/output.js";
import { counted, EXIT, interruptibly, styleOf, type Terminal, tell } from "../../terminal/terminal.js";
import { inputName } from "../input/bytes.js";
import { settingsForRows } from "../settings.js";
import { issuesInFile } from "./from-file.js";
import { gradeIssues } from "./grade.js";
import { openScanModels, type ScanModelOptions } from "./models.js";
import type { Batches, Scan } from "./scan.js";

export interface ScanOptions extends IssueFilter, ScanModelOptions {
  readonly repo?: string;
  readonly input?: string;
  readonly config?: string;
  readonly format?: ScanFormatName;
  readonly output?: string;
  readonly apply?: boolean;
  readonly comments?: boolean;
  readonly yes?: boolean;
}

const FORMAT_BY_EXTENSION: Readonly<Record<string, ScanFormatName>> = {
  ".html": "html",
  ".htm": "html",
  ".csv": "csv",
  ".json": "jsonl",
  ".jsonl": "jsonl",
  ".ndjson": "jsonl",
};

export async function runScan(options: ScanOptions, terminal: Terminal): Promise<void> {
  const { repo, input } = options;
  const subject = repo ?? (input === undefined ? undefined : basename(inputName(input)));
  if (subject === undefined) throw new CommandError("say what to scan: --repo OWNER/NAME or --input FILE");
  const { model, grader } = await openScanModels(options, terminal.env);
  if (options.apply) {
    await (await import("../remote/apply.js")).runApply(subject, options, model, terminal);
    if (model) tell(terminal, model.tally());
    return;
  }
  if (options.comments || options.yes) throw new CommandError("--comments and --yes go with --apply");

  const path = options.output === "-" ? undefined : options.output;
  if (path && input && (await isSameFile(input, path))) throw new CommandError("--output would overwrite the input");
  const output = path ? await fileOutput(path) : standardOutput(terminal);
  const formatName = options.format ?? FORMAT_BY_EXTENSION[extname(path ?? "").toLowerCase()] ?? "text";
  const format = await createScanFormat(formatName, subject, styleOf(terminal, path !== undefined));

  await interruptibly(terminal, async (interrupted) => {
    const signal = model ? AbortSignal.any([interrupted, model.outOfCredit]) : interrupted;
    const scan: Scan = { terminal, signal, notes: [], model, grader, addLiveRecord: format.addLiveRecord };
    const batches = await scanSource(subject, options, scan);
    const count = await writeReport(batches, format, output, scan).finally(() => output.close());
    for (const note of scan.notes) tell(terminal, note);
    if (path) tell(terminal, `Wrote ${counted(count, "issue")} to ${path}.`);
  });
}

/** The judged issues of `options.input`, or else of the repository. */
export async function scanSource(repo: string, options: ScanOptions, scan: Scan): Promise<Batches> {
  if (options.input === undefined)
    return (await import("../remote/scan-repository.js")).scanRepository(repo, options, scan);
  const settingsFor = await settingsForRows(options, scan.terminal);
  return gradeIssues(replay(issuesInFile(options.input, options, settingsFor, scan), settingsFor), scan);
}

/** Writes nothing before the first issue, so that input that cannot be read leaves no half-written report. */
async function writeReport(batches: Batches, format: ScanFormat, output: Output, scan: Scan): Promise<number> {
  let count = 0;
  for await (const batch of batches) {
    if (batch.length === 0) continue;
    await output.write((count === 0 ? format.start : "") + batch.map(format.add).join(""));
    count += batch.length;
  }
  if (scan.model?.outOfCredit.aborted) {
    scan.notes.push(`The scan stopped after ${counted(count, "issue")}: ${messageOf(scan.model.outOfCredit.reason)}.`);
    scan.terminal.exitCode = EXIT.badInput;
  } else if (scan.signal.aborted) {
    scan.notes.push(`The scan was interrupted after ${counted(count, "issue")}.`);
  }
  if (scan.model) scan.notes.push(scan.model.tally());
  if (scan.grader && scan.grader !== scan.model) scan.notes.push(`For grading: ${scan.grader.tally()}`);
  await output.write((count === 0 ? format.start : "") + format.end(scan.notes));
  return count;
}

async function isSameFile(...paths: [string, string]): Promise<boolean> {
  const [a, b] = await Promise.all(paths.map((path) => stat(path, { bigint: true }).catch(() => null)));
  return Boolean(a?.isFile() && a.ino === b?.ino && a.dev === b.dev);
}
