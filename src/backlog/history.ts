import type { IssueContext } from "../advice/advice.js";
import type { OtherIssue } from "../related/other-issue.js";
import type { Precedent } from "../related/resolution.js";

/** What became of an issue in the end. */
export interface Ending extends Precedent {
  readonly closedAt: string | null;
}

export type Earlier = Required<Pick<IssueContext, "others" | "precedents">>;

/** The issues of a scan, as the bot would have found them when it looked for duplicates and bursts. */
export interface History {
  /** Returns the issue's earlier look-alikes as they stood then, to be asked for once all issues have been added. */
  add(repo: string, issue: OtherIssue): () => Earlier;
  record(repo: string, ending: Ending): void;
  /** The numbers of the issues that share an error with another. */
  recurring(): number[];
}

// Live, the bot sees a page of recent issues and some search hits. The bound also keeps a replay linear.
const LOOK_ALIKES = 200;

export function createHistory(): History {
  const shelves = new Map<string, OtherIssue[]>();
  const byError = new Set<OtherIssue[]>();
  const endings = new Map<string, Ending>();
  const sorted = new WeakSet<OtherIssue[]>();

  function shelve(key: string, issue: OtherIssue): OtherIssue[] {
    const shelf = shelves.get(key) ?? [];
    shelf.push(issue);
    shelves.set(key, shelf);
    return shelf;
  }

  function oldestFirst(shelf: OtherIssue[]): OtherIssue[] {
    if (!sorted.has(shelf)) sorted.add(shelf.sort(byAge));
    return shelf;
  }

  function asTheyStood(repo: string, issues: readonly OtherIssue[], time: string): Earlier {
    const precedents = new Map<number, Precedent>();
    const look = (number: number): Precedent | undefined => {
      const ending = precedents.has(number) ? undefined : endings.get(`${repo} ${number}`);
      if (ending) {
        const then = asOf(ending, time);
        precedents.set(number, then);
        if (then.duplicateOf !== null) look(then.duplicateOf);
      }
      return precedents.get(number);
    };
    const others = issues.map((other) => {
      const { state, stateReason } = look(other.number) ?? other;
      return { ...other, state: state ?? other.state, stateReason };
    });
    return { others, precedents: [...precedents.values()] };
  }

  return {
    add(repo, whole) {
      // A copy, as a slice of the report's text would keep it all in memory.
      const issue = { ...whole, faults: whole.faults.length > 0 ? structuredClone(whole.faults) : whole.faults };
      const shelvesBy = (kind: "known" | "likeness"): OtherIssue[][] =>
        [...new Set(issue.faults.flatMap((fault) => fault[kind] ?? []))].map((key) => shelve(`${repo} ${key}`, issue));
      const everything = shelve(repo, issue);
      const [known, alike] = [shelvesBy("known"), shelvesBy("likeness")];
      for (const shelf of alike) byError.add(shelf);
      return () => {
        const earlier = [...known, ...alike].flatMap((shelf) => latestBefore(oldestFirst(shelf), issue));
        if (earlier.length === 0) return { others: [], precedents: [] };
        // The oldest issue shows how far back the scan saw, which a fault's usual rate depends on.
        const others = [...oldestFirst(everything).slice(0, 1), ...earlier];
        return asTheyStood(repo, [...new Map(others.map((other) => [other.number, other])).values()], issue.createdAt);
      };
    },
    record: (repo, ending) => void endings.set(`${repo} ${ending.number}`, ending),
    recurring: () => [
      ...new Set([...byError].flatMap((shelf) => (shelf.length > 1 ? shelf.map(({ number }) => number) : []))),
    ],
  };
}

/** A replay must not know what came later. What has no date is taken to have come with the closing. */
function asOf({ closedAt, ...precedent }: Ending, time: string): Precedent {
  const isLater = (date: string | null | undefined): boolean => Date.parse(date ?? closedAt ?? time) > Date.parse(time);
  const { fix, answer } = precedent;
  return {
    ...precedent,
    ...(isLater(closedAt) ? { state: "open", stateReason: null, duplicateOf: null } : {}),
    fix: isLater(closedAt) || isLater(fix?.mergedAt) ? null : fix,
    answer: isLater(answer?.createdAt) ? null : answer,
  };
}

function byAge(a: OtherIssue, b: OtherIssue): number {
  if (a.createdAt === b.createdAt) return a.number - b.number;
  return a.createdAt < b.createdAt ? -1 : 1;
}

function latestBefore(shelf: readonly OtherIssue[], issue: OtherIssue): OtherIssue[] {
  let low = 0;
  let high = shelf.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (byAge(shelf[middle] ?? issue, issue) < 0) low = middle + 1;
    else high = middle;
  }
  return shelf.slice(Math.max(0, low - LOOK_ALIKES), low);
}
