import builtin from "./weights.json" with { type: "json" };

export const GROUPS = ["signs", "signatures", "title", "prose"] as const;

export type Group = (typeof GROUPS)[number];

/** What a failure and its report show: named signs, the signature's id, and the distinct words of each text. */
export type Features = Readonly<Record<Group, readonly string[]>>;

/** An additive model, in log-odds. A feature that is not listed weighs nothing. */
export type LinearModel = { readonly base: number } & Readonly<Record<Group, Readonly<Record<string, number>>>>;

export interface Weights {
  /** That the failure is the reporter's set-up. */
  readonly setUp: LinearModel;
  /** That it is a defect. What is neither is a report in which nothing failed. */
  readonly defect: LinearModel;
  /** That the reporter has traced the failure already. */
  readonly traced: LinearModel;
}

/** `npm run calibrate` fits these to labelled issues. */
export const WEIGHTS: Weights = builtin;

/** A few words say little, so a short text counts as this much longer. */
const PADDING_WORDS = 20;
// doesn't, PROJECT
const WORD = /[A-Za-z][A-Za-z']{1,19}/g;
// https://example.com/a
const ADDRESS = /https?:\/\/\S{1,500}/g;

export function wordsIn(text: string): string[] {
  return [...new Set(text.replace(ADDRESS, " ").match(WORD))];
}

/** What each of a group's features is multiplied by. A long text must not outweigh everything else by its length. */
export function scaleOf(features: Features, group: Group): number {
  return group === "title" || group === "prose" ? 1 / Math.sqrt(features[group].length + PADDING_WORDS) : 1;
}

// V8 finds a word in a Map several times faster than in an object.
const tables = new WeakMap<LinearModel[Group], ReadonlyMap<string, number>>();

function tableOf(weights: LinearModel[Group]): ReadonlyMap<string, number> {
  const table = tables.get(weights) ?? new Map(Object.entries(weights));
  tables.set(weights, table);
  return table;
}

export function weightOf(model: LinearModel, group: Group, name: string): number {
  return tableOf(model[group]).get(name) ?? 0;
}

export function groupWeight(model: LinearModel, features: Features, group: Group): number {
  const table = tableOf(model[group]);
  return scaleOf(features, group) * features[group].reduce((sum, name) => sum + (table.get(name) ?? 0), 0);
}

/** To two decimals, so that a figure in the output and the threshold that it met agree. */
export function probability(model: LinearModel, features: Features): number {
  const logOdds = GROUPS.reduce((sum, group) => sum + groupWeight(model, features, group), model.base);
  return Math.round(100 / (1 + Math.exp(-logOdds))) / 100;
}
