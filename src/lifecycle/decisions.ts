// What people have decided about an issue, read from its thread. They outrank the bot.

import type { Advice } from "../advice/advice.js";
import { isFromLaterRelease } from "../comment/marker.js";
import type { Config } from "../config/config.js";
import { VERDICT_ROLES } from "../config/labels.js";
import { because, type Reason } from "../reasons/reason.js";
import { type Command, readCommand } from "./command.js";
import { type Comment, hasLabel, type Issue, type IssueEvent, type IssueState, isBot } from "./issue.js";
import { asConfigured } from "./renames.js";
import { botComments, markerOn } from "./thread.js";

export interface Decisions {
  readonly retracted: boolean;
  /** `/triage` is the last word on the verdict. */
  readonly rerunRequested: boolean;
  /** Why the bot may only withdraw what it has said, or null. */
  readonly hushed: Reason | null;
  /** The bot's labels that somebody else removed. */
  readonly declined: readonly string[];
}

/** Why the bot must not touch the issue, as far as a listing shows. */
export function exclusion(issue: Issue, { ignore }: Config): string | null {
  if (issue.state === "closed") return "it is closed";
  const optOut = ignore.labels.find((name) => hasLabel(issue.labels, name));
  return optOut === undefined ? null : `it has the label "${optOut}"`;
}

/** Why the bot must not touch the issue, given its thread. */
export function threadExclusion(state: IssueState, { ignore }: Config): string | null {
  const { author, byBot } = state.issue;
  if (botComments(state).some(({ body }) => isFromLaterRelease(body))) return "a later release wrote its comment";
  if (lastCommand(state)) return null;
  if (ignore.bots && byBot) return "a bot opened it";
  return ignore.maintainers && author !== null && state.maintainers.has(author) ? "a maintainer opened it" : null;
}

/** `advice` is what the bot would say if nobody had decided anything. */
export function readDecisions(state: IssueState, config: Config, advice: Advice): Decisions {
  const command = lastCommand(state);
  const advised = advice.labels.map(({ name }) => name);
  const verdictLabels = VERDICT_ROLES.map((role) => config.labels[role]);
  const removals = lastLabelEvents(state)
    .filter((event) => event.kind === "unlabeled" && isObjection(event, state, advised))
    .map((event) => ({ ...event, label: event.label && asConfigured(event.label, config) }));
  // `/triage` asks for a new look, but does not bring back the very verdict whose label was removed.
  const rejections = removals.filter(({ label }) => hasLabel(verdictLabels, label));
  const isLatest = rejections.some(({ createdAt }) => !command || command.createdAt < createdAt);
  const overruled = isLatest || rejections.some(({ label }) => hasLabel(advised, label));
  return {
    retracted: overruled || command?.command === "retract",
    rerunRequested: command?.command === "rerun" && !isLatest,
    hushed: reasonToHush(state, command, config),
    declined: removals.flatMap(({ label }) => label ?? []).sort(),
  };
}

/** The labels on the issue that the bot's account put there. */
export function labelsFromBot(state: IssueState): string[] {
  const added = lastLabelEvents(state).filter(({ kind, actor }) => kind === "labeled" && isBot(actor, state));
  const names = added.map(({ label }) => label);
  return state.issue.labels.filter((name) => hasLabel(names, name));
}

export function botLabelings(state: IssueState): IssueEvent[] {
  return state.events.filter(({ kind, actor }) => kind === "labeled" && isBot(actor, state));
}

export function lastCommand(state: IssueState): (Comment & { readonly command: Command }) | undefined {
  return maintainersComments(state)
    .flatMap((comment) => {
      const command = readCommand(comment.body);
      return command ? [{ ...comment, command }] : [];
    })
    .at(-1);
}

function maintainersComments(state: IssueState): Comment[] {
  const own = botComments(state);
  return state.comments.filter((one) => one.author !== null && state.maintainers.has(one.author) && !own.includes(one));
}

/** A command overrides what came before it. */
function reasonToHush(state: IssueState, command: Comment | undefined, { routing }: Config): Reason | null {
  const { issue, events } = state;
  if (issue.locked) return because("locked");
  const replies = maintainersComments(state).filter(({ author }) => author !== issue.author);
  if (replies.some(({ id }) => !command || id > command.id)) return because("maintainer-replied");
  const assignments = events.filter(({ kind }) => kind === "assigned");
  // The bot's own assignment is nobody's decision. It makes only the first, though a person may share its login.
  const isRouted = routing.includes("assign") && isBot(assignments[0]?.actor ?? null, state);
  const byPeople = assignments.slice(isRouted ? 1 : 0);
  if (
    command
      ? byPeople.some(({ createdAt }) => createdAt > command.createdAt)
      : byPeople.length > 0 || (issue.assigned && !isRouted)
  ) {
    return because("assigned");
  }
  // The replies of a deleted account cannot be told from others', so what they withdrew would seem right again.
  return issue.author === null && !command && botComments(state).length > 0 ? because("reporter-gone") : null;
}

function lastLabelEvents({ events }: IssueState): IssueEvent[] {
  const labelEvents = events.filter(({ label }) => label !== null);
  return [...new Map(labelEvents.map((event) => [event.label?.toLowerCase(), event])).values()];
}

/** Whether somebody else took off a label that the bot had added or would add. */
function isObjection(removal: IssueEvent, state: IssueState, advised: readonly string[]): boolean {
  const { label, actor, createdAt } = removal;
  if (!isBot(actor, state)) {
    return hasLabel([...advised, ...botLabelings(state).map((event) => event.label)], label);
  }
  // A personal token's owner and other workflows share the bot's login. The bot changes its comment before it
  // removes a label, so a removal that the comment does not account for is theirs.
  const [comment] = botComments(state);
  const marker = markerOn(state);
  if (!comment || !marker) return !actor?.endsWith("[bot]") && hasLabel(advised, label);
  const wanted = hasLabel(marker.labels, label) && hasLabel(advised, label);
  return hasLabel(marker.declined, label) || (wanted && createdAt >= comment.updatedAt);
}
