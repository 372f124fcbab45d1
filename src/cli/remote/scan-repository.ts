import type { DiagnosedIssue, IssueFilter, IssueHeader, ScannedIssue } from "../../backlog/issue.js";
import { mayOffer } from "../../backlog/offers.js";
import { replay } from "../../backlog/replay.js";
import { MAINTAINERS, webAddress } from "../../backlog/rows.js";
import type { Settings } from "../../config/settings.js";
import { GitHubError, isFault } from "../../github/api/error.js";
import { fetchLogFiles } from "../../github/read/attachments.js";
import { closedBy } from "../../github/read/list.js";
import { pictureLoader } from "../../github/read/pictures.js";
import type { Issue } from "../../lifecycle/issue.js";
import { mapFewAtOnce } from "../../model/batch.js";
import { offlineContext } from "../../result/triage.js";
import { counted, EXIT } from "../../terminal/terminal.js";
import { type Ask, askingAloud, diagnoseWith } from "../model.js";
import type { Scan } from "../scan/scan.js";
import { asCommandError, type Connection, connect, settingsOf } from "./connection.js";
import { filteredIssues, shareListed } from "./listing.js";
import { createLookUps } from "./look-ups.js";

interface RepositoryScan extends Scan, Connection {
  readonly repo: string;
  readonly settings: Settings;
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
    yield* replay(diagnoseAll(options, { ...scan, ...connection, repo, settings }), () => settings, lookUps);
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
  const { config } = scan.settings;
  const pasted = { title: issue.title, body: issue.body, association: issue.association };
  const attached = config.attachments
    ? await fetchLogFiles(issue.body, { apiUrl: scan.apiUrl, fetch: scan.fetch })
    : {};
  const loadPictures = pictureLoader(
    scan.octokit,
    { repo: scan.repo, number: issue.number },
    { apiUrl: scan.apiUrl, fetch: scan.fetch },
  );
  const diagnosis = await diagnoseWith(ask, { ...pasted, ...attached }, { settings: scan.settings, loadPictures });
  const { number, title, author, state, stateReason, labels } = issue;
  const header: IssueHeader = {
    id: `${scan.repo}#${number}`,
    repo: scan.repo,
    number,
    title,
    url: webAddress(issue.url),
    author,
    createdAt: new Date(issue.createdAt).toJSON(),
    state,
    stateReason,
    labels,
    closedBy: state === "closed" && mayOffer(diagnosis) ? await closingChange(number, scan) : undefined,
  };
  return { header, diagnosis, context: config.attachments ? {} : offlineContext(pasted) };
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
