import { createInterface } from "node:readline";
import type { IssueFilter } from "../../backlog/issue.js";
import { isSameRepo } from "../../github/api/request.js";
import { applyBackfill, type BackfillOptions, previewBackfill } from "../../github/backfill.js";
import { currentName } from "../../github/read/issue.js";
import type { Outcome } from "../../github/run.js";
import { describeChanges } from "../../github/write/writes.js";
import type { BatchModel } from "../../model/batch.js";
import { asSentence } from "../../reasons/reason.js";
import { CommandError, messageOf } from "../../terminal/errors.js";
import { standardOutput } from "../../terminal/output.js";
import { printableLine } from "../../terminal/printable.js";
import { counted, interruptibly, type Terminal, tell } from "../../terminal/terminal.js";
import { asCommandError, type Connection, connect, settingsOf, TOKEN_ADVICE } from "./connection.js";
import { filteredIssues } from "./listing.js";

interface ApplyOptions extends IssueFilter {
  readonly config?: string;
  readonly comments?: boolean;
  readonly yes?: boolean;
}

/** Labels the open issues, after showing what will change and asking. */
export async function runApply(
  named: string,
  options: ApplyOptions,
  model: BatchModel | undefined,
  terminal: Terminal,
): Promise<void> {
  if (options.state === "closed") throw new CommandError("--apply leaves closed issues alone");
  const connection = await connect(terminal);
  if (!connection.hasToken) throw new CommandError(`--apply needs a token that may write issues. ${TOKEN_ADVICE}`);
  const output = standardOutput(terminal);
  try {
    const repo = await currentName(connection.octokit, named);
    if (!isSameRepo(repo, named)) tell(terminal, `${named} is now ${repo}.`);
    const settings = await settingsOf(repo, options.config, connection, terminal);
    const backfill = {
      settings,
      fetch: connection.fetch,
      model,
      comments: options.comments,
      signal: model?.outOfCredit,
    };
    const { outcomes, titles } = await preview(repo, options, backfill, connection);
    if (model?.outOfCredit.aborted)
      throw new CommandError(`nothing was written: ${messageOf(model.outOfCredit.reason)}`);
    if (outcomes.length === 0) return await output.write(`No open issue of ${repo} needs a change.\n`);
    await output.write(previewText(outcomes, titles, options.comments));
    if (!options.yes && !(await confirm(`Change ${counted(outcomes.length, "issue")} of ${repo}?`, terminal))) {
      return await output.write("Nothing was written.\n");
    }
    await interruptibly(terminal, async (signal) => {
      await output.write(await apply(outcomes, { ...backfill, signal }, connection, terminal));
    });
  } catch (error) {
    throw asCommandError(error, named, connection);
  }
}

async function preview(
  repo: string,
  filter: IssueFilter,
  backfill: BackfillOptions,
  { octokit, progress }: Connection,
): Promise<{ outcomes: Outcome[]; titles: ReadonlyMap<number, string> }> {
  const titles = new Map<number, string>();
  try {
    for await (const { number, title } of filteredIssues(octokit, repo, { ...filter, state: "open" })) {
      progress.show(0, `${counted(titles.set(number, title).size, "open issue")}`);
    }
    const numbers = [...titles.keys()];
    const outcomes = await previewBackfill(octokit, repo, {
      ...backfill,
      filter: { labels: filter.label, since: filter.since, limit: titles.size },
      onProgress: ({ issue, warnings }) => {
        for (const warning of warnings) progress.say(printableLine(`#${issue.number}: ${asSentence(warning)}`));
        progress.show(numbers.indexOf(issue.number) / titles.size, `previewing #${issue.number}`);
      },
    });
    return { outcomes: outcomes.filter(({ issue }) => titles.has(issue.number)), titles };
  } finally {
    progress.hide();
  }
}

function previewText(outcomes: readonly Outcome[], titles: ReadonlyMap<number, string>, comments = false): string {
  const lines = outcomes.flatMap(({ issue, writes }) => [
    printableLine(`#${issue.number} ${titles.get(issue.number)}`, 100),
    `    ${printableLine(describeChanges(writes))}`,
  ]);
  const posts = outcomes.filter(({ writes }) => writes.some(({ kind }) => kind === "post-comment")).length;
  const posting = comments
    ? `${counted(posts, "comment")} would be posted.`
    : "No comment is posted without --comments.";
  return `${lines.join("\n")}\n\n${counted(outcomes.length, "issue")} would change. ${posting}\n`;
}

async function confirm(question: string, { stdin, stderr }: Terminal): Promise<boolean> {
  if (!stdin.isTTY)
    throw new CommandError("nothing was written, as there is no terminal to ask on. Add --yes to apply");
  stderr.write(`${question} [y/N] `);
  const answers = createInterface({ input: stdin, terminal: false });
  const { value = "" } = await answers[Symbol.asyncIterator]().next();
  answers.close();
  return ["y", "yes"].includes(value.trim().toLowerCase());
}

/** Returns the closing line. */
async function apply(
  outcomes: readonly Outcome[],
  backfill: BackfillOptions,
  { octokit, progress, onWait }: Connection,
  terminal: Terminal,
): Promise<string> {
  let seen = 0;
  let changed = 0;
  const onProgress = ({ issue, writes, skipped }: Outcome): void => {
    if (writes.length > 0) changed++;
    if (skipped) progress.say(`Left #${issue.number} alone: ${skipped}.`);
    progress.show(++seen / outcomes.length, `${seen} of ${counted(outcomes.length, "issue")}`);
  };
  const tally = (): string => {
    const rest = seen < outcomes.length ? ` Run the same command again for the other ${outcomes.length - seen}.` : "";
    return `Changed ${counted(changed, "issue")}.${rest}`;
  };
  try {
    await applyBackfill(octokit, outcomes, { ...backfill, onWait, onProgress }).finally(progress.hide);
  } catch (error) {
    tell(terminal, tally());
    throw error;
  }
  return `${tally()}\n`;
}
