import type { FactName } from "../../catalog/facts.js";

/** Facts as one reader found them. An undefined value means that the text did not hold it. */
export type Found = { [Name in FactName]?: string | undefined };

// (Ubuntu 11.4.0-1ubuntu1~22.04.3) 11.4.0
const VERSION = /(?<![\d.])\d{1,5}(?:\.\d{1,6}){1,3}/;

export function firstVersion(text: string): string | undefined {
  return VERSION.exec(text)?.[0];
}

/** All that one kind of evidence shows, such as the fields of a form. A report of two machines gives two values for a fact. */
export type Source = readonly Found[];

/** These differ between two tools on one machine, so their first value is taken. */
const IMPRECISE: readonly FactName[] = ["gpuMemoryMiB"];

/**
 * Gives each fact one value, or none. The first source that has the fact decides. If that source disagrees with itself,
 * the later ones choose among its values, and if they cannot, the fact is unknown.
 */
export function settle(sources: readonly Source[]): Found {
  const values = sources.map(valuesIn);
  const settled: Found = {};
  for (const name of new Set(values.flatMap((byName) => [...byName.keys()]))) {
    const value = choose(
      name,
      values.map((byName) => byName.get(name) ?? []).filter(({ length }) => length > 0),
    );
    if (value !== undefined) settled[name] = value;
  }
  return settled;
}

/** A source that gives more values for one fact is no surer for it, and comparing them all would be slow. */
const MAX_VALUES = 8;

function valuesIn(source: Source): Map<FactName, string[]> {
  const byName = new Map<FactName, string[]>();
  for (const found of source) {
    for (const name of Object.keys(found) as FactName[]) {
      const value = found[name];
      if (!value) continue;
      const values = byName.get(name) ?? [];
      if (!values.includes(value) && values.length < MAX_VALUES) byName.set(name, [...values, value]);
    }
  }
  return byName;
}

function choose(name: FactName, [first = [], ...later]: readonly string[][]): string | undefined {
  const isUnanimous = (values: readonly string[]): boolean => values.every((value) => agree(value, values[0] ?? ""));
  let candidates = first;
  for (const values of later) {
    if (isUnanimous(candidates)) break;
    if (!isUnanimous(values)) continue;
    const confirmed = candidates.filter((candidate) => agree(candidate, values[0] ?? ""));
    if (confirmed.length > 0) candidates = confirmed;
  }
  const [chosen] = candidates;
  if (chosen === undefined || !(isUnanimous(candidates) || IMPRECISE.includes(name))) return undefined;
  // A path gives Python 3.12, and a field the more exact 3.12.4.
  return (name === "python" && later.flat().find((value) => value.startsWith(`${chosen}.`))) || chosen;
}

// "3.12" of 3.12.4
const MAJOR_AND_MINOR = /^\d{1,5}\.\d{1,6}/;

/** Versions agree if their first two numbers do, and names if one holds the other, as "NVIDIA A100-SXM4" holds "A100". */
function agree(a: string, b: string): boolean {
  if (a === b) return true;
  const [one, other] = [a, b].map((value) => MAJOR_AND_MINOR.exec(value)?.[0]);
  if (one && other) return one === other;
  const [x = "", y = ""] = [a, b].map((value) => value.toLowerCase().replaceAll(" ", ""));
  return x.includes(y) || y.includes(x);
}
