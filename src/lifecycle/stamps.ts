// GitHub does not always record a deleted comment, but it does record labels. The bot comments before it labels, so its
// labels without its comment mean that somebody deleted it. Only where that reasoning would go wrong does the bot add a
// label and take it off again at once, for the sake of the event: a stamp.

import type { Config } from "../config/config.js";
import type { Label, LabelRole } from "../config/labels.js";
import { botLabelings } from "./decisions.js";
import { hasLabel, type IssueState } from "./issue.js";
import { roleOf } from "./renames.js";

const STAMP_STYLE = { color: "ededed", description: "Bookkeeping by traceback-triage; removed at once" };

/** A backfill labelled the issue and held the comment back. */
export const BACKFILLED: Label = { name: "triage: backfilled", ...STAMP_STYLE };
/** A label that usually comes with a comment came without one. */
export const SILENT: Label = { name: "triage: silent", ...STAMP_STYLE };
/** The comment was posted with no label to show for it. */
export const COMMENTED: Label = { name: "triage: commented", ...STAMP_STYLE };
export const STAMPS: readonly string[] = [BACKFILLED.name, SILENT.name, COMMENTED.name];

const ROLES_WITH_COMMENT: readonly (LabelRole | undefined)[] = [
  "environment",
  "usage",
  "needs-info",
  "possible-regression",
];

function comesWithComment(name: string | null, config: Config): boolean {
  return ROLES_WITH_COMMENT.includes(roleOf(name, config));
}

/** After this, only a stamp shows a comment. */
export function labelledInSilence(state: IssueState): boolean {
  return botLabelings(state).some(({ label }) => hasLabel([BACKFILLED.name, SILENT.name], label));
}

/** The last time at which the bot's labels prove that it had commented. */
export function commentShownAt(state: IssueState, config: Config): string | undefined {
  const labelsTell = !labelledInSilence(state);
  return botLabelings(state).findLast(
    ({ label }) => hasLabel([COMMENTED.name], label) || (labelsTell && comesWithComment(label, config)),
  )?.createdAt;
}

/** For a run that adds labels while the issue has no comment. */
export function stampForSilence(state: IssueState, config: Config, adding: string[], held: boolean): Label | null {
  if (adding.length === 0 || labelledInSilence(state) || commentShownAt(state, config)) return null;
  if (held) return BACKFILLED;
  return adding.some((name) => comesWithComment(name, config)) ? SILENT : null;
}

/** For a comment that was posted at `postedAt`, or is about to be. */
export function stampForComment(
  state: IssueState,
  config: Config,
  adding: string[],
  { postedAt, warns }: { readonly postedAt: string | undefined; readonly warns: boolean },
): Label | null {
  if (Object.values(config.labels).every((name) => name === null)) return null;
  const follows = (time: string | undefined): boolean =>
    time !== undefined && postedAt !== undefined && time >= postedAt;
  const shownAt = commentShownAt(state, config);
  if (follows(shownAt)) return null;
  if (labelledInSilence(state)) return COMMENTED;
  if (adding.some((name) => comesWithComment(name, config))) return null;
  // The other labels allow a later run to guess at the comment, and a warning must not be withheld on a guess.
  const labelled = adding.length > 0 || follows(botLabelings(state).at(-1)?.createdAt);
  return labelled && !warns && shownAt === undefined ? null : COMMENTED;
}
