// What earlier runs have left on an issue: the marker in the comment, and the labels with their events.

import type { Claims } from "../advice/advice.js";
import { hasLabel } from "../advice/label-names.js";
import { keyOf, type PartKind } from "../advice/parts.js";
import { type Marker, readMarker } from "../comment/marker.js";
import type { Config } from "../config/config.js";
import { LABEL_STYLES, VERDICT_ROLES } from "../config/labels.js";
import type { Verdict } from "../diagnose/diagnosis.js";
import { type Comment, type Issue, type IssueEvent, type IssueState, isBot, latest } from "./issue.js";
import { asConfigured, currentLabel, roleOf } from "./renames.js";
import { botComments } from "./thread.js";

export interface PreviousRun extends Claims {
  readonly comment: Comment | undefined;
  /** Null if there is no comment, its marker is lost, or it only holds a warning that had to stand alone. */
  readonly marker: Marker | null;
  /** The labels that the bot may remove. Other workflows may share its login, so the login alone does not show that. */
  readonly ownLabels: readonly string[];
  /** When the bot last added one of its `triage:` labels. Empty if it never has. */
  readonly labelledAt: string;
}

/** Releases before 1.1.0 added these and removed them at once, to leave an event. Their events still count. */
export const RETIRED_LABELS = { commented: "triage: commented", backfilled: "triage: backfilled" } as const;

// #12
const ISSUE_NUMBER = /#(\d{1,9})\b/g;

export function readPreviousRun(state: IssueState, config: Config): PreviousRun {
  const [comment] = botComments(state);
  const stored = readMarker(comment?.body ?? "");
  const renamed = (names: readonly string[]): string[] => names.map((name) => currentLabel(name, state));
  const listed = renamed(stored?.labels ?? []);
  const marker =
    stored && !stored.warningOnly ? { ...stored, labels: listed, declined: renamed(stored.declined) } : null;

  const added = lastLabelEvents(state).flatMap(({ kind, actor, label }) =>
    kind === "labeled" && isBot(actor, state) ? label : [],
  );
  const ownLabels = state.issue.labels.filter(
    (name) => hasLabel(added, name) && (isTriageLabel(name, state.issue, config) || hasLabel(listed, name)),
  );
  const roles = ownLabels.map((name) => roleOf(name, config));
  const verdictRole = VERDICT_ROLES.find((role) => roles.includes(role)) ?? "none";
  const asks = hasLabel([...listed, ...ownLabels], config.labels["needs-info"]);
  const labelings = botLabelings(state).filter(({ label }) => isTriageLabel(label, state.issue, config));
  return {
    comment,
    marker,
    ownLabels,
    labelledAt: latest(labelings.at(-1)?.createdAt),
    verdict: (marker?.verdict ?? (verdictRole === "unclassified" ? "unknown" : verdictRole)) as Verdict,
    suggestClose: marker?.suggestClose ?? roles.includes("suggest-close"),
    // A run that failed after commenting still owes the labels that its marker lists.
    labels: [...state.issue.labels, ...(marker?.labels ?? [])].map((name) => asConfigured(name, config)),
    parts: !comment || stored?.warningOnly ? [] : (marker?.parts ?? inferParts(comment, marker, asks, config)),
    signatures: marker?.signatures ?? [],
  };
}

/** Whether the label is one that the bot uses for a role, whatever it is called now. */
export function isTriageLabel(name: string | null, { labelDetails }: Issue, config: Config): boolean {
  const description = labelDetails.find((label) => label.name === name)?.description;
  return (
    roleOf(name, config) !== undefined ||
    hasLabel(Object.values(RETIRED_LABELS), name) ||
    Object.values(LABEL_STYLES).some((style) => style.description === description)
  );
}

export function botLabelings(state: IssueState): IssueEvent[] {
  return state.events.filter(({ kind, actor }) => kind === "labeled" && isBot(actor, state));
}

/** The latest event of each label that the issue has ever had. */
export function lastLabelEvents({ events }: IssueState): IssueEvent[] {
  const labelEvents = events.filter(({ label }) => label !== null);
  return [...new Map(labelEvents.map((event) => [event.label?.toLowerCase(), event])).values()];
}

/** The parts of a comment whose marker is lost, or is from before 1.1.0. A bare kind stands for any part of that kind. */
function inferParts({ body }: Comment, marker: Marker | null, asks: boolean, config: Config): string[] {
  const keys = (kind: PartKind, ids: readonly string[] = []): string[] => ids.map((id) => keyOf({ kind, id }));
  const kinds: (PartKind | false)[] = [
    asks && "request",
    !asks && !marker && "advice",
    (!marker || marker.verdict === "upstream") && "redirect",
    hasLabel(marker?.labels ?? [], config.labels["possible-regression"]) && "burst",
    Object.hasOwn(marker?.kept?.background ?? {}, "latestRelease") && "brief",
    body.includes("/blob/HEAD/") && "docs",
    "footer",
  ];
  return [
    ...keys("secret", marker?.secrets),
    ...keys("advice", marker?.signatures),
    ...keys("mention", marker?.owners),
    ...[...body.matchAll(ISSUE_NUMBER)].flatMap(([, number = ""]) => keys("link", [number])),
    ...kinds.filter((kind) => kind !== false),
  ];
}
