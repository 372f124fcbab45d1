import type { IssueContext } from "../advice/advice.js";
import { indexKeys, isSameFailure } from "../failures/identity/similarity.js";
import type { Fault } from "../related/faults.js";
import type { OtherIssue } from "../related/other-issue.js";
import type { Precedent } from "../related/resolution.js";

/** How an issue was resolved in the end, which may be later than the issue that is being replayed. */
export interface Ending extends Precedent {
  readonly closedAt: string | null;
}

/** The earlier issues with the same failure or known fault, as they were when an issue was opened. */
export type Earlier = Required<Pick<IssueContext, "others" | "precedents">>;

/** An index of a scan's issues, which stands in for the list and the search that a live run asks GitHub for. */
export interface History {
  /** Call the function that this returns only after every issue has been added, as they come in any order. */
  add(repo: string, issue: OtherIssue): () => Earlier;
  record(repo: string, ending: Ending): void;
  /** The numbers of the issues that share an error with another. */
  recurring(): number[];
}

/** A live run sees about this many other issues. The bound also keeps the time of a scan linear. */
const MAX_COMPARED = 200;

export function createHistory(): History {
  /** Each issue is listed under its repository's name, and under that name followed by each of its keys. */
  const index = new Map<string, OtherIssue[]>();
  const repositories = new Set<string>();
  const endings = new Map<string, Ending>();
  const sorted = new WeakSet<OtherIssue[]>();

  function oldestFirst(key: string): OtherIssue[] {
    const issues = index.get(key);
    if (issues && !sorted.has(issues)) sorted.add(issues.sort(byAge));
    return issues ?? [];
  }

  /** The latest of the earlier issues in which some fault `matches` one of this issue's. */
  function earlierLike(repo: string, issue: OtherIssue, matches: (a: Fault, b: Fault) => boolean): OtherIssue[] {
    const keys = keysOf(issue, "lookUnder");
    const candidates = new Set(
      keys.flatMap((key) => latestWhere(oldestFirst(`${repo} ${key}`), (other) => byAge(other, issue) < 0)),
    );
    return [...candidates].filter(({ faults }) => faults.some((a) => issue.faults.some((b) => matches(a, b))));
  }

  function asOfOpening(repo: string, issues: readonly OtherIssue[], time: string): Earlier {
    const precedents = new Map<number, Precedent>();
    const addPrecedent = (number: number): Precedent | undefined => {
      const ending = precedents.has(number) ? undefined : endings.get(`${repo} ${number}`);
      if (ending) {
        const then = asOf(ending, time);
        precedents.set(number, then);
        if (then.duplicateOf !== null) addPrecedent(then.duplicateOf);
      }
      return precedents.get(number);
    };
    const others = issues.map((other) => {
      const { state, stateReason } = addPrecedent(other.number) ?? other;
      return { ...other, state: state ?? other.state, stateReason };
    });
    return { others, precedents: [...precedents.values()] };
  }

  return {
    add(repo, whole) {
      // Copied, because a slice of the report's text would keep all of it in memory.
      const issue = { ...whole, faults: whole.faults.length > 0 ? structuredClone(whole.faults) : whole.faults };
      repositories.add(repo);
      for (const key of [repo, ...keysOf(issue, "fileUnder").map((key) => `${repo} ${key}`)]) {
        const issues = index.get(key);
        if (issues) issues.push(issue);
        else index.set(key, [issue]);
      }
      return () => {
        const earlier = earlierLike(repo, issue, (a, b) => sharesKnownFault(a, b) || sharesError(a, b));
        if (earlier.length === 0) return { others: [], precedents: [] };
        // The oldest issue shows how far back the scan saw, which a fault's usual rate depends on.
        const others = [...oldestFirst(repo).slice(0, 1), ...earlier];
        return asOfOpening(repo, [...new Map(others.map((other) => [other.number, other])).values()], issue.createdAt);
      };
    },
    record: (repo, ending) => void endings.set(`${repo} ${ending.number}`, ending),
    recurring() {
      const numbers = new Set<number>();
      for (const repo of repositories) {
        for (const issue of oldestFirst(repo)) {
          for (const other of earlierLike(repo, issue, sharesError)) numbers.add(other.number).add(issue.number);
        }
      }
      return [...numbers];
    },
  };
}

function sharesError(a: Fault, b: Fault): boolean {
  return isSameFailure(a.likeness, b.likeness);
}

function sharesKnownFault(a: Fault, b: Fault): boolean {
  return a.known !== null && a.known === b.known;
}

function keysOf({ faults }: OtherIssue, use: "fileUnder" | "lookUnder"): string[] {
  const keys = faults.flatMap(({ likeness, known }) => [
    ...(likeness ? indexKeys(likeness)[use] : []),
    ...(known ? [`known ${known}`] : []),
  ]);
  return [...new Set(keys)];
}

/** An issue's resolution as it was at `time`. A fix or answer without a date is dated to the issue's closing. */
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

/** The last `MAX_COMPARED` of the `issues` that are old enough. They must be sorted, oldest first. */
export function latestWhere<Issue>(issues: readonly Issue[], isOldEnough: (issue: Issue) => boolean): Issue[] {
  let low = 0;
  let high = issues.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isOldEnough(issues[middle] as Issue)) low = middle + 1;
    else high = middle;
  }
  return issues.slice(Math.max(0, low - MAX_COMPARED), low);
}
