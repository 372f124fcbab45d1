// The first reporters of a burst were blamed before it showed, and no event will reach their issues.

import { hasLabel } from "../advice/label-names.js";
import type { Settings } from "../config/settings.js";
import { because, type Reason } from "../reasons/reason.js";
import type { Burst } from "../related/bursts.js";
import type { GitHubClient } from "./api/client.js";
import { GitHubError } from "./api/error.js";
import { unlessMissing } from "./api/request.js";
import type { IssueRef } from "./events.js";
import { readIssue } from "./read/issue.js";

interface Revisit {
  /** The issues that were changed. */
  readonly revisited: readonly number[];
  readonly warnings: readonly Reason[];
  /** An issue could not be changed for now, so the run should be repeated later. */
  readonly unfinished: boolean;
}

/** Only a burst's first reporters were blamed, so its later issues need no second look. */
const MAX_REVISITED = 10;

/** Runs `update` on the burst's open issues that still show blame. `update` says whether it changed anything. */
export async function revisitBurst(
  octokit: GitHubClient,
  repo: string,
  burst: Burst,
  settings: Settings,
  update: (ref: IssueRef) => Promise<boolean>,
): Promise<Revisit> {
  const revisited: number[] = [];
  const warnings: Reason[] = [];
  let unfinished = false;
  for (const { number } of burst.issues.filter(({ state }) => state === "open").slice(0, MAX_REVISITED)) {
    const ref = { repo, number };
    try {
      if ((await showsBlame(octokit, ref, settings)) && (await update(ref))) revisited.push(number);
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      warnings.push(because("not-revisited", { number, reason: error.message }));
      unfinished ||= error.retryable;
    }
  }
  return { revisited, warnings, unfinished };
}

/** One request spares a whole run for each issue that has been put right already. */
async function showsBlame(octokit: GitHubClient, ref: IssueRef, { config }: Settings): Promise<boolean> {
  const { labels = [] } = (await unlessMissing(readIssue(octokit, ref))) ?? {};
  const { environment, usage, "suggest-close": closing } = config.labels;
  return environment === null || usage === null || [environment, usage, closing].some((name) => hasLabel(labels, name));
}
