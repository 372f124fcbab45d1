// The logistic regression behind the built-in judge's estimates.
import fitted from "./weights.json" with { type: "json" };

export const GROUPS = ["signs", "title", "prose"] as const;
export type Group = (typeof GROUPS)[number];

/** What a failure and its report show: the names of signs, and the distinct words of the title and of the prose. */
export type Features = Readonly<Record<Group, readonly string[]>>;

/** Weights in log-odds, which add up. A feature that is not listed weighs nothing. */
export type LinearModel = { readonly base: number } & Readonly<Record<Group, Readonly<Record<string, number>>>>;

export interface Weights {
  /** Estimates whether the reporter's set-up is at fault. */
  readonly setUp: LinearModel;
  /** Estimates whether the reporter has traced the failure already. */
  readonly traced: LinearModel;
}

/** `npm run calibrate` fits these to labelled issues. */
export const WEIGHTS: Weights = fitted;

/** A short text is scaled as if it had this many more words, so that each of its few words does not weigh too much. */
const PADDING_WORDS = 20;

// doesn't, PROJECT
const WORD = /[A-Za-z][A-Za-z']{1,19}/g;
// https://example.com/a
const ADDRESS = /https?:\/\/\S{1,500}/g;

export function wordsIn(text: string): string[] {
  return [...new Set(text.replace(ADDRESS, " ").match(WORD))];
}

/** What each of a group's weights is multiplied by. A long text must not outweigh everything else by its length. */
export function scaleOf(features: Features, group: Group): number {
  return group === "signs" ? 1 : 1 / Math.sqrt(features[group].length + PADDING_WORDS);
}

// A Map is faster to search than an object, and has no inherited keys such as "constructor".
const tables = new WeakMap<LinearModel[Group], ReadonlyMap<string, number>>();

export function tableOf(weights: LinearModel[Group]): ReadonlyMap<string, number> {
  const table = tables.get(weights) ?? new Map(Object.entries(weights));
  tables.set(weights, table);
  return table;
}

export function groupWeight(model: LinearModel, features: Features, group: Group): number {
  const table = tableOf(model[group]);
  return scaleOf(features, group) * features[group].reduce((sum, name) => sum + (table.get(name) ?? 0), 0);
}

/** Rounded to two decimals, so that a figure in the output agrees with the threshold that it met. */
export function probability(model: LinearModel, features: Features): number {
  const logOdds = GROUPS.reduce((sum, group) => sum + groupWeight(model, features, group), model.base);
  return Math.round(100 / (1 + Math.exp(-logOdds))) / 100;
}
