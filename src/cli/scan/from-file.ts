import { stat } from "node:fs/promises";
import { type AnswerIndex, createAnswerIndex } from "../../backlog/answers.js";
import type { DiagnosedIssue, IssueHeader } from "../../backlog/issue.js";
import { peoplesComments } from "../../backlog/thread.js";
import { hasMarker } from "../../comment/marker.js";
import type { Settings, SettingsFor } from "../../config/settings.js";
import { diagnose } from "../../diagnose/diagnose.js";
import type { Diagnosis } from "../../diagnose/diagnosis.js";
import { repositoryUrlOf } from "../../diagnose/ownership/addresses.js";
import { mapFewAtOnce } from "../../model/batch.js";
import { NO_TOKENS } from "../../model/metered.js";
import { sourceFinder } from "../../project-files/sources.js";
import { maintainerAnswerIn, topicOf } from "../../related/answers.js";
import { offlineContext, toReport } from "../../result/submission.js";
import { tell } from "../../terminal/terminal.js";
import { type DiagnosisPool, openDiagnosisPool } from "../../workers/pool.js";
import { createTask } from "../../workers/task.js";
import { askingAloud } from "../model.js";
import { diagnoseBatches, poolOptionsFor } from "./diagnose-batches.js";
import { type Filter, type IssueRow, type RowObserver, rowsInFile } from "./read-rows.js";
import { type Scan, withAdviceTokens } from "./scan.js";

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
  const repositoryUrl = ({ url }: IssueHeader, { project }: Settings) =>
    repositoryUrlOf(project.repo, url, terminal.env.GITHUB_SERVER_URL);
  const diagnosed = (
    { header, report, thread }: IssueRow,
    diagnosis: Diagnosis,
    adviceTokens = NO_TOKENS,
  ): DiagnosedIssue => {
    const settings = settingsFor(header.repo);
    const docs = settings.docs?.match(diagnosis, repositoryUrl(header, settings));
    const gradeInput = scan.grader && { report, thread: peoplesComments(thread), adviceTokens };
    return { header, diagnosis, context: { ...offlineContext(report), docs }, gradeInput };
  };
  if (!model) {
    const taskOf = ({ header, report }: IssueRow) => createTask(report, settingsFor(header.repo));
    for await (const batch of diagnoseBatches(rowsInFile(path, filter, scan), taskOf, await openPoolFor(path)))
      yield batch.map(([row, diagnosis]) => diagnosed(row, diagnosis));
    return;
  }

  const ask = askingAloud(model, (line) => tell(terminal, line), signal);
  const answers = createAnswerIndex();
  const observer = answerCollector(answers, settingsFor);
  const diagnoseRow = async (row: IssueRow): Promise<DiagnosedIssue> => {
    const { header, report } = row;
    const settings = settingsFor(header.repo);
    const findSources = sourceFinder({
      config: settings.config,
      title: report.title,
      repositoryUrl: repositoryUrl(header, settings),
      docs: () => settings.docs,
      findAnswers: async (diagnosis) => answers.sourcesFor(header, topicOf(report.title, diagnosis)),
    });
    const [diagnosis, tokens] = await withAdviceTokens(scan, () => ask(report, { settings, findSources }));
    return diagnosed(row, diagnosis, tokens);
  };
  for await (const issue of mapFewAtOnce(whenReady(rowsInFile(path, filter, scan, observer), observer), diagnoseRow)) {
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

/** Indexes every answered issue of the file. The filters choose what the model is asked about, and not what it may cite. */
function answerCollector(answers: AnswerIndex, settingsFor: SettingsFor): RowObserver {
  let needsRest = false;
  return {
    see({ header, submission, thread }, isChosen) {
      const { config, catalog, project } = settingsFor(header.repo);
      if (header.createdAt === null || !config.model.sources.includes("answers")) return;
      needsRest ||= isChosen;
      const answer = maintainerAnswerIn(thread.filter(({ body }) => !hasMarker(body)));
      if (!answer) return;
      // Only the opening is read, as in a live run. A reply may be later than the report that cites this issue.
      const opening = toReport({ title: submission.title, body: submission.body });
      answers.add(header, topicOf(header.title, diagnose(opening, catalog, project)), answer);
    },
    needsRest: () => needsRest,
  };
}

/** Older issues may come later in the file. So from the first issue with a date on, rows wait for the file's end. */
async function* whenReady(batches: AsyncIterable<IssueRow[]>, observer: RowObserver): AsyncGenerator<IssueRow> {
  const waiting: IssueRow[][] = [];
  for await (const batch of batches) {
    if (observer.needsRest()) waiting.push(batch);
    else yield* batch;
  }
  for (let batch = waiting.shift(); batch; batch = waiting.shift()) yield* batch;
}
