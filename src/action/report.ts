import { bullets, paragraphs, prose } from "../comment/markdown.js";
import { briefText } from "../comment/text.js";
import type { Outcome } from "../github/run.js";
import { describeWrite } from "../github/write/writes.js";
import { asSentence } from "../reasons/reason.js";
import type { Result } from "../result/result.js";
import { renderSummary } from "../result/summary.js";
import type { Runner } from "./runner.js";

/** A job's outputs may hold 1 MB, counted as UTF-16. */
const MAX_DIAGNOSIS_LENGTH = 400_000;

export async function reportOutcome(runner: Runner, outcome: Outcome, dryRun: boolean): Promise<void> {
  const { issue, result, skipped, writes, warnings, unfinished, revisited } = outcome;
  if (result === null) return reportSkip(runner, skipped ?? "");
  for (const warning of warnings) runner.warn(asSentence(warning));
  if (unfinished) runner.warn("This run could not finish its work. Run the job again to bring the issue up to date.");
  const changes = writes.length === 0 ? ["nothing to change"] : writes.map(describeWrite);
  const heading = dryRun ? "Dry run, so not written" : "Written";
  runner.info(`Issue #${issue.number}: the verdict is ${result.verdict}.`);
  runner.info(`${heading}: ${changes.join("; ")}.`);
  for (const number of revisited) runner.info(`Took back the blame on #${number}, which is part of the same burst.`);
  setOutputs(runner, result, "");
  const list = bullets(changes.map((change) => prose(change)));
  await runner.summarise(paragraphs([`# Issue #${issue.number}`, `### ${heading}`, list, renderSummary(result)]));
}

export async function reportSkip(runner: Runner, reason: string): Promise<void> {
  runner.info(`Left alone: ${reason}.`);
  setOutputs(runner, null, reason);
  await runner.summarise(`Left alone: ${prose(reason)}.`);
}

export function setOutputs(runner: Runner, result: Result | null, skipped: string): void {
  const signatures = new Set(result?.findings.flatMap(({ signature }) => signature ?? []));
  runner.output("verdict", result?.verdict ?? "none");
  runner.output("signatures", [...signatures].join(","));
  runner.output("suggest-close", String(result?.suggestClose ?? false));
  // A later step may print this, and the runner obeys `##[name]` anywhere in a line.
  runner.output("diagnosis", (result ? diagnosisJson(result) : "null").replaceAll("##[", "##\\u005b"));
  runner.output("skipped", skipped);
  runner.output("version", result?.version ?? "");
  runner.output("components", result?.components.join(",") ?? "");
  runner.output("related", result?.related.join(",") ?? "");
  runner.output("brief", result?.brief ? briefText(result.brief) : "");
}

/** An output that is too long would fail the job, so findings are dropped from the end until it fits. */
function diagnosisJson(result: Result): string {
  let json = JSON.stringify(result);
  for (let kept = result.findings.length - 1; json.length > MAX_DIAGNOSIS_LENGTH && kept >= 0; kept--) {
    const findings = result.findings.slice(0, kept);
    json = JSON.stringify({ ...result, findings, findingsOmitted: result.findings.length - kept });
  }
  return json;
}
