// Tests the parts of an example that need a whole diagnosis: its verdict, and the outputs under `confirm` and `refute`.
import type { Catalog } from "../catalog/catalog.js";
import type { AdviceRecord } from "../catalog/record.js";
import type { Example } from "../catalog/schema.js";
import { createSettings } from "../config/settings.js";
import { examine } from "../diagnose/examine.js";
import { readCheckIn } from "../diagnose/replies/check.js";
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

/**
 * Pastes a check's output as a reply to a log. Returns "confirms", "refutes", or words that say why it does
 * neither.
 */
export function readOutput(id: string, log: string, output: string, catalog: Catalog): string {
  const { project } = createSettings();
  const [failure] = examine({ title: "", body: log }, catalog, project).reported;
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
