// What people have decided about an issue, read from its thread. They outrank the bot.

import { hasLabel } from "../advice/label-names.js";
import { isFromLaterRelease } from "../comment/marker.js";
import type { Config } from "../config/config.js";
import { VERDICT_ROLES } from "../config/labels.js";
import { because, type Reason } from "../reasons/reason.js";
import { type Command, isMistypedCommand, readCommand } from "./command.js";
import { type Comment, type Issue, type IssueEvent, type IssueState, isBot } from "./issue.js";
import { botLabelings, lastLabelEvents, type PreviousRun } from "./previous-run.js";
import { asConfigured, roleOf } from "./renames.js";
import { botComments } from "./thread.js";

export interface Decisions {
  readonly retracted: boolean;
  /** When a maintainer gave `/triage`, if that is the last word on the verdict. Otherwise empty. */
  readonly rerunAt: string;
  /** Why the issue is now in people's hands, so that the bot may only withdraw what it has said. */
  readonly handedOver: Reason | null;
  /** The labels that somebody other than the bot has removed. */
  readonly declined: readonly string[];
  /** Those of them that were removed under the bot's own login, which the marker has to remember. */
  readonly declinedUnderBotLogin: readonly string[];
  /** Somebody is assigned, or has removed the close suggestion. */
  readonly keepOpen: boolean;
}

/** Why the bot must leave the issue alone, as far as a listing shows. It may still take a removed line out of its comment. */
export function exclusion(issue: Issue, { ignore }: Config): string | null {
  if (issue.state === "closed") return "it is closed";
  const optOut = ignore.labels.find((name) => hasLabel(issue.labels, name));
  return optOut === undefined ? null : `it has the label "${optOut}"`;
}

/** Why the bot must not touch the issue, given its thread. */
export function threadExclusion(state: IssueState, config: Config): string | null {
  const { author, byBot } = state.issue;
  const { ignore } = config;
  const excluded = exclusion(state.issue, config);
  if (excluded && botComments(state).length === 0) return excluded;
  if (botComments(state).some(({ body }) => isFromLaterRelease(body))) return "a later release wrote its comment";
  if (lastCommand(state)) return null;
  if (ignore.bots && byBot) return "a bot opened it";
  return ignore.maintainers && author !== null && state.maintainers.has(author) ? "a maintainer opened it" : null;
}

export function readDecisions(state: IssueState, previous: PreviousRun, config: Config): Decisions {
  const command = lastCommand(state);
  const removals = lastLabelEvents(state).filter(({ kind }) => kind === "unlabeled");
  const byPeople = removals.filter((removal) => isByPerson(removal, state, previous));
  // With a personal token and no marker, the bot's removals look like its owner's. Such a label stays off, but its
  // removal retracts no later verdict.
  const unclear = removals.filter(({ actor }) => !previous.marker && isBot(actor, state) && !actor?.endsWith("[bot]"));
  const declined = [...byPeople, ...unclear].map(({ label }) => asConfigured(label ?? "", config)).sort();

  const added = botLabelings(state).map(({ label }) => label);
  const isOverruled = byPeople.some(
    ({ label, createdAt }) =>
      VERDICT_ROLES.some((role) => role === roleOf(label, config)) &&
      hasLabel(added, label) &&
      (!command || command.createdAt < createdAt),
  );
  return {
    retracted: isOverruled || command?.command === "retract",
    rerunAt: command?.command === "rerun" && !isOverruled ? command.createdAt : "",
    handedOver: reasonHandedOver(state, command, config),
    declined,
    declinedUnderBotLogin: byPeople.flatMap(({ actor, label }) => (isBot(actor, state) && label) || []),
    keepOpen: state.issue.assigned || hasLabel(declined, config.labels["suggest-close"]),
  };
}

/**
 * A personal token's owner and other workflows share the bot's login. The bot takes a label out of its marker before it
 * removes that label, so a removal that the marker does not account for was not the bot's.
 */
function isByPerson({ label, actor, createdAt }: IssueEvent, state: IssueState, previous: PreviousRun): boolean {
  if (!isBot(actor, state)) return true;
  const { marker, comment } = previous;
  if (!marker || !comment) return false;
  return hasLabel(marker.declined, label) || (hasLabel(marker.labels, label) && createdAt >= comment.updatedAt);
}

function lastCommand(state: IssueState): (Comment & { readonly command: Command }) | undefined {
  return maintainersComments(state)
    .flatMap((comment) => {
      const command = readCommand(comment.body);
      return command ? [{ ...comment, command }] : [];
    })
    .at(-1);
}

/** Warns of a command that did nothing, until a maintainer mends it or writes again. */
export function commandWarnings(state: IssueState): Reason[] {
  const last = maintainersComments(state).at(-1);
  return last && isMistypedCommand(last.body) ? [because("unknown-command")] : [];
}

function maintainersComments(state: IssueState): Comment[] {
  const own = botComments(state);
  return state.comments.filter((one) => one.author !== null && state.maintainers.has(one.author) && !own.includes(one));
}

/** Replies and assignments from before the last command do not count. */
function reasonHandedOver(state: IssueState, command: Comment | undefined, config: Config): Reason | null {
  const { issue, events } = state;
  if (exclusion(issue, config)) return because("closed-or-ignored");
  if (issue.locked) return because("locked");
  const replies = maintainersComments(state).filter(({ author }) => author !== issue.author);
  if (replies.some(({ id }) => !command || id > command.id)) return because("maintainer-replied");

  const assignments = events.filter(({ kind }) => kind === "assigned");
  // The bot's own assignment is nobody's decision. It only ever makes the first, so a later one is a person's.
  const isRouted = config.routing.includes("assign") && isBot(assignments[0]?.actor ?? null, state);
  const byPeople = assignments.slice(isRouted ? 1 : 0);
  const wasAssigned = command
    ? byPeople.some(({ createdAt }) => createdAt > command.createdAt)
    : byPeople.length > 0 || (issue.assigned && !isRouted);
  if (wasAssigned) return because("assigned");

  // A deleted account's replies cannot be told from others', so advice that they had refuted would seem right again.
  return issue.author === null && !command && botComments(state).length > 0 ? because("reporter-gone") : null;
}
