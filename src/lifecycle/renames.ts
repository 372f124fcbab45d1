// A label can be renamed in two ways. After a rename in GitHub, its events keep the old name. After a rename in config,
// the issues keep the old label.

import { hasLabel } from "../advice/label-names.js";
import type { Config } from "../config/config.js";
import { DEFAULT_LABEL_NAMES, LABEL_ROLES, type LabelRole } from "../config/labels.js";
import type { IssueEvent, IssueState, LabelDetails } from "./issue.js";

/**
 * The new names of the labels that were renamed in GitHub, by their old names in lower case. Such a label seems to have
 * left the issue without an event, and another to have come without one.
 */
export function findRenames(labels: readonly LabelDetails[], events: readonly IssueEvent[]): Map<string, string> {
  const byEvents = new Map<string, IssueEvent>();
  let arrived: Pick<LabelDetails, "name" | "color">[] = [];
  for (const event of events) {
    if (event.label === null) continue;
    if (event.kind === "labeled") byEvents.set(event.label.toLowerCase(), event);
    else if (!byEvents.delete(event.label.toLowerCase())) arrived.push({ name: event.label, color: event.color });
  }
  for (const label of labels) if (!byEvents.delete(label.name.toLowerCase())) arrived.push(label);

  const renames = new Map<string, string>();
  for (const [old, { color }] of byEvents) {
    const [match, rival] = arrived.filter((label) => label.color === color);
    if (!match || rival) continue;
    renames.set(old, match.name);
    byEvents.delete(old);
    arrived = arrived.filter((label) => label !== match);
  }
  // If colours do not pair the rest, pair them in order, but only if one account added them all. A wrong pairing
  // then cannot make a person's label pass for the bot's.
  const actors = new Set([...byEvents.values()].map(({ actor }) => actor));
  if (actors.size === 1 && arrived.length === byEvents.size) {
    for (const [index, old] of [...byEvents.keys()].entries()) renames.set(old, arrived[index]?.name ?? old);
  }
  return renames;
}

export function currentLabel(name: string, { renames }: Pick<IssueState, "renames">): string {
  return renames.get(name.toLowerCase()) ?? name;
}

/** The config with this issue's renamed labels under their new names, so that the bot does not add the old ones again. */
export function followRenames(config: Config, state: IssueState): Config {
  const labels = Object.entries(config.labels).map(([role, name]) => [role, name && currentLabel(name, state)]);
  const components = config.components.map((one) => ({ ...one, label: currentLabel(one.label, state) }));
  return { ...config, labels: Object.fromEntries(labels), components };
}

/** The role that a label has in config, or had before config gave that role another name. */
export function roleOf(name: string | null, config: Config): LabelRole | undefined {
  const roleIn = (names: Config["labels"]) => LABEL_ROLES.find((role) => hasLabel([names[role]], name));
  return roleIn(config.labels) ?? roleIn(DEFAULT_LABEL_NAMES);
}

/** The name that config now gives a label. */
export function asConfigured(name: string, config: Config): string {
  const role = roleOf(name, config);
  return (role && config.labels[role]) ?? name;
}
