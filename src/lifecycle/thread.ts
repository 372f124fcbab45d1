// Tells the bot's comment and the reporter's replies apart from the rest of a thread.

import { botQuoteRemover } from "../comment/bot-quotes.js";
import { hasBotLayout, hasMarker, startsWithMarker } from "../comment/marker.js";
import type { Reply, Report } from "../diagnose/diagnosis.js";
import { readCommand } from "./command.js";
import { type Comment, type IssueState, isBot } from "./issue.js";

export type DatedReply = Reply & Pick<Comment, "createdAt" | "updatedAt">;

export interface DatedReport extends Report {
  readonly replies: readonly DatedReply[];
}

/**
 * The bot's comment, followed by any duplicates. Anybody can paste the marker, and other workflows or a person may
 * share the bot's login, so it takes both to identify it.
 */
export function botComments(state: Pick<IssueState, "comments" | "events" | "botLogin">): Comment[] {
  const underLogin = state.comments.filter(({ author }) => isBot(author, state));
  const intact = underLogin.filter(({ body }) => startsWithMarker(body));
  if (intact.length > 0) return intact;
  // A maintainer's edit can push the marker down or remove it. But another workflow can repeat a marker from the
  // issue's text, so such a comment counts only if it was edited or the bot has labelled the issue.
  const hasLabelled = state.events.some(({ label, actor }) => label !== null && isBot(actor, state));
  const edited = underLogin.find(
    ({ body, createdAt, updatedAt }) =>
      (hasMarker(body) || hasBotLayout(body)) && (hasLabelled || updatedAt > createdAt),
  );
  return edited ? [edited] : [];
}

/** What the reporter wrote, without attachments. A bystander's log is left out, as it may show quite another fault. */
export function pastedReport(state: IssueState): DatedReport {
  const { title, body, association, author: reporter } = state.issue;
  const own = botComments(state);
  const withoutQuotes = botQuoteRemover(own[0]?.body ?? "");
  // The bot's comment is left out of the count, so that posting it renumbers nothing.
  const replies = state.comments
    .filter((comment) => !own.includes(comment))
    .flatMap(({ author, body, createdAt, updatedAt }, index) =>
      author !== null && author === reporter
        ? [{ source: `comment ${index + 1}`, body: withoutQuotes(body), createdAt, updatedAt }]
        : [],
    )
    .filter((reply) => readCommand(reply.body) === null || reply.body.trim().includes("\n"));
  return { title, body, association, replies };
}
