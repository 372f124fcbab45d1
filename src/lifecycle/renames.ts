// A label can be renamed in GitHub, where its events keep the old name, or in config, where its issues do.
import type { Config } from "../config/config.js";
import { DEFAULT_LABEL_NAMES, LABEL_ROLES, type LabelRole } from "../config/labels.js";
import { hasLabel, type IssueEvent, type IssueState, type LabelLook } from "./issue.js";

/**
 * The new names of the labels that were renamed in GitHub, by their old names in lower case. Such a label seems to have
 * left the issue without an event, and another to have come without one.
 */
export function findRenames(labels: readonly LabelLook[], events: readonly IssueEvent[]): Map<string, string> {
  const byEvents = new Map<string, IssueEvent>();
  let arrived: Pick<LabelLook, "name" | "color">[] = [];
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
  // Where the colours do not tell, a wrong pairing must at least not give a person's label to the bot.
  const actors = new Set([...byEvents.values()].map(({ actor }) => actor));
  if (actors.size === 1 && arrived.length === byEvents.size) {
    for (const [index, old] of [...byEvents.keys()].entries()) renames.set(old, arrived[index]?.name ?? old);
  }
  return renames;
}

export function currentLabel(name: string, { renames }: Pick<IssueState, "renames">): string {
  return renames.get(name.toLowerCase()) ?? name;
}

/** On this issue a renamed label goes on serving, so that the bot does not add its old name beside it. */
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
