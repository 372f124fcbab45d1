// Reads what the installed bot has done, for the report of `scan --repo`. Every request here may fail, and none waits.
import { countLiveRecord, isVotedDown, type LiveComment, type LiveRecord } from "../../backlog/live-record.js";
import type { Settings } from "../../config/settings.js";
import { GitHubError } from "../../github/api/error.js";
import { createRepoQueries } from "../../github/lookups/queries.js";
import { askBotLogin } from "../../github/read/accounts.js";
import { asPostedComment, listComments, type PostedComment, readDownvoter } from "../../github/read/posted-comments.js";
import { isBot } from "../../lifecycle/issue.js";
import { counted } from "../../terminal/terminal.js";
import type { Scan } from "../scan/scan.js";
import { type Connection, TOKEN_ADVICE } from "./connection.js";
import { ISSUES_AT_ONCE } from "./look-ups.js";

/** These keep the live record to 51 requests: 20 pages of comments, the token's login, 10 for fixes and 20 for 👎. */
const MAX_COMMENTS_LISTED = 2000;
const MAX_FIXES_LOOKED_UP = 200;
const MAX_DOWNVOTERS_LOOKED_UP = 20;

export interface RepositorySource extends Scan, Connection {
  readonly repo: string;
  readonly settings: Settings;
}

/** Null if the bot has no comment in the repository. `since` leaves out the comments from before then. */
export async function readLiveRecord(source: RepositorySource, since: string | undefined): Promise<LiveRecord | null> {
  const { posted, listedBackTo } = await readPosted(source, since).finally(source.progress.hide);
  if (posted.length === 0) return null;
  const advising = posted.filter(({ marker }) => marker.signatures.length > 0);
  const fixedAt = await readFixTimes(advising, source);
  const downvoters = await readDownvoters(advising, source);
  const comments = posted.map(
    (comment): LiveComment => ({
      ...comment,
      downvoter: downvoters.get(comment.id) ?? null,
      wasFixed: Date.parse(fixedAt.get(comment.issue) ?? "") >= Date.parse(comment.createdAt),
    }),
  );
  return countLiveRecord(comments, source.settings, listedBackTo);
}

/** The bot's comment on each issue, newest first. `listedBackTo` is null if all of the repository's comments were read. */
async function readPosted(
  source: RepositorySource,
  since: string | undefined,
): Promise<{ posted: PostedComment[]; listedBackTo: string | null }> {
  const { impatientOctokit: octokit, repo, hasToken, progress } = source;
  const candidates: PostedComment[] = [];
  let count = 0;
  let listedBackTo: string | null = null;
  await attempt("every comment", source, async () => {
    for await (const comment of listComments(octokit, repo, since)) {
      // GitHub's `since` also lets through older comments that were edited lately.
      if (since !== undefined && Date.parse(comment.createdAt) < Date.parse(since)) break;
      const candidate = asPostedComment(comment);
      if (candidate) candidates.push(candidate);
      listedBackTo = comment.createdAt;
      progress.show(++count / MAX_COMMENTS_LISTED, `${counted(count, "comment")}, for the live record`);
      if (count === MAX_COMMENTS_LISTED) return;
    }
    listedBackTo = since ?? null;
  });
  const mayBeOwn = hasToken && candidates.some(({ byBot }) => !byBot);
  const botLogin = mayBeOwn ? await attempt("the token's login", source, () => askBotLogin(octokit)) : null;
  const posted = candidates.filter(({ byBot, author }) => byBot || isBot(author, { botLogin }));
  // Two runs at once may each have commented. The first comment is the one that the bot keeps, and it is listed last.
  return { posted: [...new Map(posted.map((comment) => [comment.issue, comment])).values()], listedBackTo };
}

/** When the change that closed each issue was merged, by the issue's number. */
async function readFixTimes(
  comments: readonly PostedComment[],
  source: RepositorySource,
): Promise<Map<number, string>> {
  const { impatientOctokit: octokit, repo, hasToken, notes } = source;
  const numbers = comments.slice(0, MAX_FIXES_LOOKED_UP).map(({ issue }) => issue);
  const times = new Map<number, string>();
  if (numbers.length > 0 && !hasToken) {
    notes.push(`Without a token, the live record cannot show which issues a change fixed. ${TOKEN_ADVICE}`);
    return times;
  }
  if (numbers.length < comments.length)
    notes.push(`The live record shows fixing changes only for the latest ${numbers.length} comments with advice.`);
  await attempt("which issues a change fixed", source, async () => {
    const queries = createRepoQueries(octokit, repo);
    for (let start = 0; start < numbers.length; start += ISSUES_AT_ONCE) {
      for (const { number, fix } of await queries.precedents(numbers.slice(start, start + ISSUES_AT_ONCE)))
        if (fix?.mergedAt) times.set(number, fix.mergedAt);
    }
  });
  return times;
}

/** By comment id. The listing only counts reactions, so several lone 👎 could all be one person's. */
async function readDownvoters(
  comments: readonly PostedComment[],
  source: RepositorySource,
): Promise<Map<number, string | null>> {
  const lone = comments.filter((comment) => isVotedDown(comment) && comment.thumbsDown === 1);
  const logins = new Map<number, string | null>();
  await attempt("who gave each 👎", source, async () => {
    for (const { id } of lone.slice(0, MAX_DOWNVOTERS_LOOKED_UP))
      logins.set(id, await readDownvoter(source.impatientOctokit, source.repo, id));
  });
  return logins;
}

async function attempt<Value>(what: string, { notes }: Scan, read: () => Promise<Value>): Promise<Value | null> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    notes.push(`Could not read ${what} for the live record. ${error.message}`);
    return null;
  }
}
