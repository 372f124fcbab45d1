// Penalised logistic regression by coordinate descent. It has no random step, so one file always gives one model.
import { type Features, GROUPS, type Group, type LinearModel, scaleOf } from "../../src/diagnose/blame/linear-model.js";

export interface Observation {
  readonly features: Features;
  readonly repo: string;
  readonly outcome: boolean;
}

/** A sign's weight before any observation. The fit keeps it on that side of zero. */
export type Priors = Readonly<Record<string, number>>;

interface Column {
  readonly group: Group | "base" | "repo";
  readonly name: string;
  readonly rows: number[];
  readonly values: number[];
  weight: number;
}

/**
 * How firmly each weight is held to its prior.
 * Each repository gets a weight that is thrown away, so that its words do not stand in for its share of set-up faults.
 */
const SHRINKAGE = { base: 0.01, repo: 2, signs: 6, title: 1.5, prose: 0.8 };
/** A word is dropped unless it gains more than `penalty`, and occurs in this many issues and repositories. */
export const WORD = { penalty: 0.2, issues: 15, repos: 5 };
const SWEEPS = 40;

const isWord = (group: Column["group"]): boolean => group === "title" || group === "prose";

function columnsOf(observations: readonly Observation[], priors: Priors): Column[] {
  const columns = new Map<string, Column>();
  const columnFor = (group: Column["group"], name: string): Column => {
    const column = columns.get(`${group} ${name}`) ?? { group, name, rows: [], values: [], weight: 0 };
    columns.set(`${group} ${name}`, column);
    return column;
  };
  for (const sign of Object.keys(priors)) columnFor("signs", sign);
  observations.forEach(({ features, repo }, row) => {
    const add = (group: Column["group"], name: string, value: number): void => {
      const { rows, values } = columnFor(group, name);
      rows.push(row);
      values.push(value);
    };
    add("base", "", 1);
    add("repo", repo, 1);
    for (const group of GROUPS) for (const name of features[group]) add(group, name, scaleOf(features, group));
  });
  // A word that occurs in few issues or few repositories would not carry over to another repository.
  const isCommon = ({ rows }: Column): boolean =>
    rows.length >= WORD.issues && new Set(rows.map((row) => observations[row]?.repo)).size >= WORD.repos;
  const kept = [...columns].filter(([, column]) => !isWord(column.group) || isCommon(column));
  return kept.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, column]) => column);
}

/** One Newton step for one weight, with the others held. */
function improved(column: Column, prior: number, logOdds: Float64Array, outcomes: readonly number[]): number {
  let curvature = SHRINKAGE[column.group];
  let slope = curvature * (column.weight - prior);
  column.rows.forEach((row, at) => {
    const value = column.values[at] ?? 0;
    const chance = 1 / (1 + Math.exp(-(logOdds[row] ?? 0)));
    slope += (chance - (outcomes[row] ?? 0)) * value;
    curvature += chance * (1 - chance) * value * value;
  });
  const weight = column.weight - Math.max(-1, Math.min(1, slope / curvature));
  if (isWord(column.group)) return Math.sign(weight) * Math.max(0, Math.abs(weight) - WORD.penalty / curvature);
  return weight * prior < 0 ? 0 : weight;
}

export function fit(observations: readonly Observation[], priors: Priors = {}): LinearModel {
  const columns = columnsOf(observations, priors);
  const outcomes = observations.map(({ outcome }) => Number(outcome));
  const logOdds = new Float64Array(observations.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const column of columns) {
      const prior = column.group === "signs" ? (priors[column.name] ?? 0) : 0;
      const change = improved(column, prior, logOdds, outcomes) - column.weight;
      column.weight += change;
      column.rows.forEach((row, at) => {
        logOdds[row] = (logOdds[row] ?? 0) + change * (column.values[at] ?? 0);
      });
    }
  }
  const weightsOf = (group: Column["group"]): Record<string, number> => {
    const rounded = columns
      .filter((column) => column.group === group)
      .map(({ name, weight }) => [name, Math.round(100 * weight) / 100] as const);
    return Object.fromEntries(rounded.filter(([, weight]) => weight !== 0));
  };
  const [signs = {}, title = {}, prose = {}] = GROUPS.map(weightsOf);
  return { base: weightsOf("base")[""] ?? 0, signs, title, prose };
}
