import type { Marker } from "../comment/marker.js";
import type { Config } from "../config/config.js";
import { LABEL_STYLES } from "../config/labels.js";
import { labelsFromBot } from "./decisions.js";
import { type Comment, hasLabel, type Issue, type IssueState } from "./issue.js";
import { roleOf } from "./renames.js";
import { STAMPS } from "./stamps.js";
import { botComments, markerOn } from "./thread.js";

/** What earlier runs have left on an issue. */
export interface PreviousRun {
  readonly posted: Comment | undefined;
  readonly marker: Marker | null;
  /** The marker, where the comment gives advice. */
  readonly said: Marker | null;
  /** The labels that are the bot's to remove. Other workflows may share its login, so the login is not enough. */
  readonly labels: readonly string[];
}

/** The issue's labels that the bot once created for a role, whatever they are called now. */
export function labelsMadeByBot({ labelLooks }: Issue): string[] {
  const descriptions: readonly (string | null)[] = Object.values(LABEL_STYLES).map(({ description }) => description);
  return labelLooks.filter(({ description }) => descriptions.includes(description)).map(({ name }) => name);
}

export function readPreviousRun(state: IssueState, config: Config): PreviousRun {
  const marker = markerOn(state);
  const known = [...(marker?.labels ?? []), ...labelsMadeByBot(state.issue), ...STAMPS];
  return {
    posted: botComments(state)[0],
    marker,
    said: marker?.warningOnly ? null : marker,
    labels: labelsFromBot(state).filter((name) => roleOf(name, config) !== undefined || hasLabel(known, name)),
  };
}
