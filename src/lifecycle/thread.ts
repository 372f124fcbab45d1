import { botQuoteRemover } from "../comment/bot-quotes.js";
import { hasMarker, type Marker, readMarker, splitComment } from "../comment/marker.js";
import type { Reply } from "../diagnose/diagnosis.js";
import { readCommand } from "./command.js";
import { type Comment, type IssueState, isBot } from "./issue.js";
import { currentLabel } from "./renames.js";

/** The footer names it, whatever the language. */
const RETRACT_COMMAND = "`/triage wrong`";

/** Anybody can paste the marker, and other workflows or a person may share the login, so it takes both. */
export function botComments(state: Pick<IssueState, "comments" | "events" | "botLogin">): Comment[] {
  const own = state.comments.filter(({ author }) => isBot(author, state));
  const intact = own.filter(({ body }) => hasMarker(body) && splitComment(body).note === "");
  if (intact.length > 0) return intact;
  // A maintainer's edit can push the marker down or take it out. Another workflow can repeat one from the issue's text.
  const hasLabelled = state.events.some(({ label, actor }) => label !== null && isBot(actor, state));
  const edited = own.find(({ body, byBot, createdAt, updatedAt }) =>
    hasMarker(body)
      ? hasLabelled || updatedAt > createdAt
      : byBot && updatedAt > createdAt && body.includes(RETRACT_COMMAND),
  );
  return edited ? [edited] : [];
}

/** The marker of the bot's comment, with each label under the name that it has now. */
export function markerOn(state: IssueState): Marker | null {
  const marker = readMarker(botComments(state)[0]?.body ?? "");
  const current = (names: string[]): string[] => names.map((name) => currentLabel(name, state));
  return marker && { ...marker, labels: current(marker.labels), declined: current(marker.declined) };
}

/** The reporter's own words, oldest first. A bystander's log may show quite another fault. */
export function reporterReplies(
  state: Pick<IssueState, "issue" | "comments" | "events" | "botLogin">,
): (Reply & Pick<Comment, "createdAt" | "updatedAt">)[] {
  const own = botComments(state);
  const withoutQuotes = botQuoteRemover(own[0]?.body ?? "");
  // The bot's comment is left out of the count, so that posting it renumbers nothing.
  return state.comments
    .filter((comment) => !own.includes(comment))
    .flatMap(({ author, body, createdAt, updatedAt }, index) =>
      author !== null && author === state.issue.author
        ? [{ source: `comment ${index + 1}`, body: withoutQuotes(body), createdAt, updatedAt }]
        : [],
    )
    .filter(({ body }) => readCommand(body) === null || body.trim().includes("\n"));
}
