import { peoplesComments } from "../../backlog/thread.js";
import type { GitHubClient } from "../../github/api/client.js";
import { GitHubError } from "../../github/api/error.js";
import { roleIn } from "../../github/read/accounts.js";
import { readComments } from "../../github/read/issue.js";
import type { ThreadReader } from "../scan/grade.js";
import type { Scan } from "../scan/scan.js";

/** Reads the threads that `scan --repo --grade` grades against. The first failure is noted, and the scan goes on. */
export function threadReader(octokit: GitHubClient, repo: string, { notes, signal }: Scan): ThreadReader {
  let hasFailed = false;
  return async ({ number, author: reporter }) => {
    try {
      const comments = await readComments(octokit, { repo, number: number ?? 0 });
      return peoplesComments(
        comments.map(({ author, association, body, byBot }) => {
          return { role: roleIn({ reporter, closer: null }, author ?? "", association), body, byBot };
        }),
      );
    } catch (error) {
      if (signal.aborted) return null;
      if (!(error instanceof GitHubError)) throw error;
      if (!hasFailed) notes.push(`Could not read every thread, so some comments have no grade. ${error.message}`);
      hasFailed = true;
      return null;
    }
  };
}
