// The parts of an example that take the whole engine: its verdict, and what its check's output settles.
import type { Catalog } from "../catalog/catalog.js";
import type { AdviceRecord } from "../catalog/record.js";
import type { Example } from "../catalog/schema.js";
import { createSettings } from "../config/settings.js";
import { examine } from "../diagnose/examine.js";
import { readCheckIn } from "../diagnose/replies/read.js";
import { triage } from "../result/triage.js";

const GOOD_RECORD: AdviceRecord = { solves: 100, helps: 0, noise: 0, misleads: 0, unknown: 0 };

/**
 * Judges the example as an issue's whole body, under the default config. The signature `id` is given a good record, so
 * that its examples still pass while a new wording waits to be graded.
 */
export function whyNotJudged(id: string, example: Example, catalog: Catalog): string | null {
  if (typeof example === "string" || (example.verdict === undefined && example.suggestClose === undefined)) return null;
  const graded = { ...catalog, records: { [id]: GOOD_RECORD } };
  const result = triage({ body: example.log }, { ...createSettings(), catalog: graded });
  const field = (["verdict", "suggestClose"] as const).find((name) => (example[name] ?? result[name]) !== result[name]);
  return field ? `${field} is ${result[field]}, not ${example[field]}. ${result.reasons.join(" ")}` : null;
}

/** What the engine makes of a check's output, pasted in reply to the advice on a log. */
export function readOutput(id: string, log: string, output: string, catalog: Catalog): string {
  const { project } = createSettings();
  const [failure] = examine({ title: "", body: log }, catalog, project).first;
  if (failure?.explanation?.id !== id) return "follows a log that the signature does not explain";
  const body = `\`\`\`\n$ ${failure.explanation.check}\n${output}\n\`\`\``;
  const [, reply] = examine({ title: "", body: log, replies: [{ source: "comment 1", body }] }, catalog, project).posts;
  const reading = reply && readCheckIn(reply, failure);
  return reading ? (reading.result ?? "both confirms and refutes") : "settles nothing";
}

export function whyNotSettled(
  id: string,
  log: string,
  output: string,
  wanted: string,
  catalog: Catalog,
): string | null {
  const result = readOutput(id, log, output, catalog);
  return result === wanted ? null : `the output ${result}`;
}
