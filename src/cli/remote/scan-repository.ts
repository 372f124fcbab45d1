import type { DiagnosedIssue, IssueFilter, IssueHeader, ScannedIssue } from "../../backlog/issue.js";
import { mayOffer } from "../../backlog/offers.js";
import { replay } from "../../backlog/replay.js";
import { MAINTAINERS, webAddress } from "../../backlog/rows.js";
import type { Diagnosis } from "../../diagnose/diagnosis.js";
import { repositoryUrlOf } from "../../diagnose/ownership/addresses.js";
import { GitHubError, isFault } from "../../github/api/error.js";
import { readAnswers } from "../../github/read/answers.js";
import { fetchLogFiles, serverOf } from "../../github/read/attachments.js";
import { closedBy } from "../../github/read/list.js";
import { createIssueSearch } from "../../github/read/others.js";
import { pictureLoader } from "../../github/read/pictures.js";
import { githubFilesLoader } from "../../github/read/project-files.js";
import type { Issue } from "../../lifecycle/issue.js";
import { mapFewAtOnce } from "../../model/batch.js";
import { createProjectDiagnoser, type ProjectDiagnoser } from "../../project-files/diagnoser.js";
import { sourceFinder } from "../../project-files/sources.js";
import { asSentence, because } from "../../reasons/reason.js";
import { offlineContext } from "../../result/submission.js";
import { counted, EXIT } from "../../terminal/terminal.js";
import { type Ask, askingAloud, diagnoseWith } from "../model.js";
import { gradeIssues } from "../scan/grade.js";
import { type Scan, withAdviceTokens } from "../scan/scan.js";
import { asCommandError, connect, settingsOf } from "./connection.js";
import { filteredIssues, shareListed } from "./listing.js";
import { type RepositorySource, readLiveRecord } from "./live-record.js";
import { createLookUps } from "./look-ups.js";
import { threadReader } from "./threads.js";

interface RepositoryScan extends RepositorySource {
  readonly diagnoser: ProjectDiagnoser;
}

/** Replays the bot over a repository's issues. It only reads, and keeps what it has if it is stopped. */
export async function* scanRepository(
  repo: string,
  options: IssueFilter & { readonly config?: string },
  scan: Scan,
): AsyncGenerator<readonly ScannedIssue[]> {
  const connection = await connect(scan.terminal, scan.signal);
  try {
    const settings = await settingsOf(repo, options.config, connection, scan.terminal);
    const lookUps = createLookUps(connection.octokit, repo, scan);
    const diagnoser = createProjectDiagnoser(
      settings,
      githubFilesLoader(connection.octokit, repo, settings.config, true),
    );
    const source = { ...scan, ...connection, repo, settings };
    const diagnosed = diagnoseAll(options, { ...source, diagnoser });
    yield* gradeIssues(
      replay(diagnosed, () => settings, lookUps),
      scan,
      threadReader(connection.octokit, repo, scan),
    );
    const { failure, unmatched } = diagnoser.files();
    scan.notes.push(...unmatched.map((place) => asSentence(because("no-such-docs", { place }))));
    if (failure?.retryable) scan.notes.push(`Could not read all of ${failure.source}. ${failure.reason}`);
    const liveRecord = scan.addLiveRecord && (await readLiveRecord(source, options.since));
    if (liveRecord) scan.addLiveRecord(liveRecord);
  } catch (error) {
    if (!scan.signal.aborted) throw asCommandError(error, repo, connection);
  }
}

async function* diagnoseAll(filter: IssueFilter, scan: RepositoryScan): AsyncGenerator<DiagnosedIssue[]> {
  const { octokit, repo, settings, progress, signal, notes } = scan;
  const { ignore } = settings.config;
  let newest: Issue | undefined;
  let count = 0;
  let byInsiders = 0;
  try {
    for await (const [issue, diagnosed] of diagnoseEach(filteredIssues(octokit, repo, filter), scan)) {
      if (signal.aborted) break;
      newest ??= issue;
      yield [diagnosed];
      count++;
      if (issue.byBot ? ignore.bots : ignore.maintainers && MAINTAINERS.includes(issue.association)) byInsiders++;
      progress.show(shareListed(newest, issue, count, filter), `${counted(count, "issue")}, now at #${issue.number}`);
    }
  } catch (error) {
    if (!signal.aborted) {
      if (count === 0 || !(error instanceof GitHubError)) throw error;
      notes.push(`The scan stopped early, after ${counted(count, "issue")}. ${error.message}`);
      scan.terminal.exitCode = EXIT.badInput;
    }
  } finally {
    progress.hide();
  }
  if (byInsiders > 0) {
    notes.push(`Maintainers or bots opened ${counted(byInsiders, "issue")} of these, which the bot would leave alone.`);
  }
}

/** Issues are diagnosed one at a time, as GitHub asks of its clients, unless a model's slow answers need overlapping. */
async function* diagnoseEach(
  issues: AsyncIterable<Issue>,
  scan: RepositoryScan,
): AsyncGenerator<[Issue, DiagnosedIssue]> {
  const ask = scan.model && askingAloud(scan.model, scan.progress.say, scan.signal);
  const work = async (issue: Issue): Promise<[Issue, DiagnosedIssue]> => [
    issue,
    await diagnoseOpening(issue, ask, scan),
  ];
  if (ask) yield* mapFewAtOnce(issues, work);
  else for await (const issue of issues) yield work(issue);
}

/** Reads what the issue held when it was opened: no comments, labels or state. */
async function diagnoseOpening(issue: Issue, ask: Ask | undefined, scan: RepositoryScan): Promise<DiagnosedIssue> {
  const { repo, settings, diagnoser } = scan;
  const { config } = settings;
  const pasted = { title: issue.title, body: issue.body, association: issue.association };
  const attached = config.attachments
    ? await fetchLogFiles(issue.body, { apiUrl: scan.apiUrl, fetch: scan.fetch })
    : {};
  const loadPictures = pictureLoader(
    scan.octokit,
    { repo, number: issue.number },
    { apiUrl: scan.apiUrl, fetch: scan.fetch },
  );
  const { number, title, author, createdAt, state, stateReason, labels } = issue;
  const repositoryUrl = repositoryUrlOf(repo, webAddress(issue.url), serverOf(scan.apiUrl));
  const { diagnose } = diagnoser;
  const search = createIssueSearch(scan.octokit, { repo, number, createdAt }, { diagnose, waitOutRateLimits: true });
  const findAnswers = (diagnosis: Diagnosis) =>
    readAnswers(search, { title, diagnosis, repositoryUrl, asOf: createdAt });
  const findSources = sourceFinder({ config, title, repositoryUrl, docs: () => diagnoser.files().docs, findAnswers });
  const [diagnosis, adviceTokens] = await withAdviceTokens(scan, () =>
    diagnoseWith(ask, { ...pasted, ...attached }, { settings, diagnose, loadPictures, findSources }),
  );
  const [lostSource] = search.failed;
  const note = lostSource && `Could not read ${lostSource.source}, so the model had fewer sources.`;
  if (note && !scan.notes.includes(note)) scan.notes.push(note);
  const header: IssueHeader = {
    id: `${repo}#${number}`,
    repo,
    number,
    title,
    url: webAddress(issue.url),
    author,
    createdAt: new Date(createdAt).toJSON(),
    state,
    stateReason,
    labels,
    closedBy: state === "closed" && mayOffer(diagnosis) ? await closingChange(number, scan) : undefined,
  };
  const docs = diagnoser.files().docs?.match(diagnosis, repositoryUrl);
  const context = config.attachments ? { docs } : { ...offlineContext(pasted), docs };
  // Attached logs are left out, because every issue waits in memory until the listing ends.
  const gradeInput = scan.grader && { report: pasted, thread: issue.commentCount > 0 ? null : [], adviceTokens };
  return { header, diagnosis, context, gradeInput };
}

async function closingChange(number: number, { octokit, repo }: RepositoryScan): Promise<string | null> {
  try {
    const fix = await closedBy(octokit, { repo, number });
    return fix && `${fix.kind === "commit" ? "commit" : "pull request"} ${fix.name}`;
  } catch (error) {
    // It was deleted or moved since it was listed.
    if (isFault(error, "not-found")) return null;
    throw error;
  }
}
