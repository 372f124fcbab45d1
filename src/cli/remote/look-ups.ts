// A scan's look-ups in the repository's history. Each answer serves many issues, and the scan goes on without any.

import type { Ending } from "../../backlog/history.js";
import type { LookUps } from "../../backlog/replay.js";
import type { GitHubClient } from "../../github/api/client.js";
import { GitHubError } from "../../github/api/error.js";
import { type Archive, openArchive } from "../../github/lookups/archive.js";
import { readBackground } from "../../github/lookups/read.js";
import { startOptionalReads } from "../../github/read/optional-reads.js";
import type { Scan } from "../scan/scan.js";

/** A query is cut off after ten seconds. */
const ISSUES_AT_ONCE = 20;
const MAX_FAILURES = 3;
/** Neighbouring issues are from the same few versions, and a list of files is large. */
const KEPT_ANSWERS = 20;

export function createLookUps(octokit: GitHubClient, repo: string, { notes, signal }: Scan): LookUps {
  /** Remembers answers, and stops asking what GitHub refuses or keeps failing at. */
  function thrifty<Given extends unknown[], T>(what: string, ask: (...given: Given) => Promise<T>): typeof ask {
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
        for (const old of [...answers.keys()].slice(0, -KEPT_ANSWERS)) answers.delete(old);
      }
      return answers.get(key) as T;
    };
  }

  const direct = openArchive(octokit, repo);
  const archive: Archive = {
    precedents: thrifty("what became of earlier issues", direct.precedents),
    releases: thrifty("the releases", direct.releases),
    holds: thrifty("which release holds a fix", direct.holds),
    files: thrifty("the repository's files", direct.files),
    codeOwners: thrifty("CODEOWNERS", direct.codeOwners),
  };
  return {
    repo,
    async endings(numbers) {
      const endings: Ending[] = [];
      for (let start = 0; start < numbers.length; start += ISSUES_AT_ONCE) {
        endings.push(...(await archive.precedents(numbers.slice(start, start + ISSUES_AT_ONCE)).catch(() => [])));
      }
      // An original that comes with its duplicate does not show whether it is one too.
      return endings.sort((a, b) => Number(a.duplicateOf !== null) - Number(b.duplicateOf !== null));
    },
    background: (diagnosis, context, policy) =>
      readBackground({
        archive,
        reads: startOptionalReads(),
        diagnosis,
        context,
        policy,
        asOf: context.issue?.createdAt,
      }),
  };
}
