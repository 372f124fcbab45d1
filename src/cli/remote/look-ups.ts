// A scan's look-ups in the repository's history. Each answer serves many issues, and the scan goes on without any.

import type { Ending } from "../../backlog/history.js";
import type { LookUps } from "../../backlog/replay.js";
import type { GitHubClient } from "../../github/api/client.js";
import { GitHubError } from "../../github/api/error.js";
import { createRepoQueries, type RepoQueries } from "../../github/lookups/queries.js";
import { lookUp } from "../../github/lookups/read.js";
import type { Scan } from "../scan/scan.js";

/** GitHub cuts a query off after ten seconds, so one must not ask about too many issues. */
export const ISSUES_AT_ONCE = 20;
const MAX_FAILURES = 3;
/** A small cache is enough, as neighbouring issues are about the same few versions. A list of files is large. */
const MAX_CACHED_ANSWERS = 20;

export function createLookUps(octokit: GitHubClient, repo: string, { notes, signal }: Scan): LookUps {
  /** Remembers answers, and stops asking what GitHub refuses or keeps failing at. */
  function cached<Given extends unknown[], T>(what: string, ask: (...given: Given) => Promise<T>): typeof ask {
    const answers = new Map<string, T>();
    let failures = 0;
    return async (...given) => {
      const key = JSON.stringify(given);
      if (!answers.has(key)) {
        if (failures >= MAX_FAILURES || signal.aborted) throw new Error(`${what} is no longer asked for`);
        try {
          answers.set(key, await ask(...given));
        } catch (error) {
          if (!(error instanceof GitHubError)) throw error;
          if (failures === 0) notes.push(`Could not look up ${what}, so some lines are missing. ${error.message}`);
          failures += error.fault === "unavailable" ? 1 : MAX_FAILURES;
          throw error;
        }
        for (const old of [...answers.keys()].slice(0, -MAX_CACHED_ANSWERS)) answers.delete(old);
      }
      return answers.get(key) as T;
    };
  }

  const direct = createRepoQueries(octokit, repo);
  const queries: RepoQueries = {
    precedents: cached("what became of earlier issues", direct.precedents),
    releases: cached("the releases", direct.releases),
    holds: cached("which release holds a fix", direct.holds),
    files: cached("the repository's files", direct.files),
    codeOwners: cached("CODEOWNERS", direct.codeOwners),
  };
  return {
    repo,
    async endings(numbers) {
      const endings: Ending[] = [];
      for (let start = 0; start < numbers.length; start += ISSUES_AT_ONCE) {
        endings.push(...(await queries.precedents(numbers.slice(start, start + ISSUES_AT_ONCE)).catch(() => [])));
      }
      // An issue may have come twice. The copy that names its own original goes last, so that it is the one kept.
      return endings.sort((a, b) => Number(a.duplicateOf !== null) - Number(b.duplicateOf !== null));
    },
    background: async (diagnosis, context, policy) =>
      (await lookUp(queries, diagnosis, policy, context, { asOf: context.issue?.createdAt })).context,
  };
}
