import { paragraphs, prose } from "../comment/markdown.js";
import type { GitHubClient } from "../github/api/client.js";
import { applyBackfill, type BackfillOptions, previewBackfill } from "../github/backfill.js";
import type { Outcome } from "../github/run.js";
import { describeChanges } from "../github/write/writes.js";
import { forBatch } from "../model/batch.js";
import { asSentence } from "../reasons/reason.js";
import { setOutputs } from "./report.js";
import type { Runner } from "./runner.js";

/** Keeps the job summary below GitHub's 1 MiB. The log has every issue. */
const MAX_LISTED = 1000;

export async function runBackfill(
  runner: Runner,
  octokit: GitHubClient,
  repo: string,
  given: BackfillOptions & { readonly dryRun: boolean },
): Promise<void> {
  const options = { ...given, model: given.model && forBatch(given.model) };
  const warnings = new Set<string>();
  const onProgress = (outcome: Outcome): void => {
    for (const warning of outcome.warnings) warnings.add(asSentence(warning));
  };
  const preview = await previewBackfill(octokit, repo, { ...options, onProgress });
  for (const warning of warnings) runner.warn(warning);
  for (const outcome of preview) runner.info(`#${outcome.issue.number}: ${describeChanges(outcome.writes)}`);
  const items = preview
    .slice(0, MAX_LISTED)
    .map((outcome) => `- #${outcome.issue.number}: ${prose(describeChanges(outcome.writes), 300)}`);
  await runner.summarise(paragraphs([`# Open issues to change: ${preview.length}`, items.join("\n")]));

  let ending = "This was a dry run, so nothing was written.";
  if (!options.dryRun) {
    // Waiting out the hour would cost runner minutes, and a later run goes on from here.
    const { done, remaining } = await applyBackfill(octokit, preview, { ...options, whenSpent: "stop" });
    ending = `Issues changed: ${done.filter(({ writes }) => writes.length > 0).length}.`;
    if (remaining > 0) {
      const rest = `The hour's writes are used up. Issues left: ${remaining}. Run the workflow again in an hour.`;
      runner.warn(rest);
      ending = `${ending} ${rest}`;
    }
  }
  if (options.model) ending = `${ending} ${options.model.tally()}`;
  runner.info(ending);
  setOutputs(runner, null, "");
  await runner.summarise(`\n${ending}`);
}
