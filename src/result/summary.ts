import type { Facts } from "../catalog/facts.js";
import { code, codeBlock, paragraphs, prose, sentence } from "../comment/markdown.js";
import { briefText, docsReference, HEADINGS, quote, shortList } from "../comment/text.js";
import type { Frame } from "../failures/failure.js";
import type { Result, WordedFinding } from "./result.js";

// These keep the summary far below the 1 MiB that GitHub takes from a step.
const MAX_FINDINGS = 10;
const MAX_ITEMS = 30;

/** The whole diagnosis as Markdown, for a job summary. Report text in it stays text. */
export function renderSummary(result: Result): string {
  const { findings, labels, related, needs, missing, owners, brief, secrets, unread } = result;
  return `${paragraphs([
    `## Verdict: ${result.verdict}`,
    bullets([
      `**Suggests closing:** ${result.suggestClose ? "yes" : "no"}`,
      `**Labels:** ${labels.map((label) => code(label)).join(", ") || "none"}`,
      related.length > 0 && `**Same failure:** ${related.map((number) => `#${number}`).join(", ")}`,
      result.docs !== null && `**In the docs:** ${docsReference(result.docs)}`,
      result.turn !== null && `**After the reporter's replies:** ${result.turn}`,
      needs.length + missing.length > 0 && `**Missing:** ${prose([...needs, ...missing].join(", "))}`,
      owners.length > 0 && `**Owners:** ${owners.map((name) => code(name)).join(", ")}`,
      secrets.length > 0 && `**Secrets to revoke:** ${prose(secrets.join(", "))}`,
    ]),
    brief && briefText(brief),
    section("Why", bullets(result.reasons.map((reason) => prose(reason, 500)))),
    section("Not read", bullets(unread.map(({ source, reason }) => `${code(source)}: ${prose(reason, 300)}`))),
    ...findings.slice(0, MAX_FINDINGS).map(findingSection),
    findings.length > MAX_FINDINGS && `${findings.length - MAX_FINDINGS} more findings are in the JSON output.`,
    section("Environment", factList(result.facts)),
    section("Comment", result.comment ?? "None: there is nothing to tell the reporter."),
  ])}\n`;
}

function findingSection(finding: WordedFinding, index: number): string {
  const { signature, explanation, upstream, frames, consequences } = finding;
  return paragraphs([
    `### Finding ${index + 1}: ${finding.verdict}`,
    quote(finding),
    bullets([
      `**Signature:** ${signature === null ? "none" : code(signature)}${explanation ? ` (${explanation.confidence})` : ""}`,
      upstream !== null && `**Upstream:** ${code(upstream.package)}`,
      `**Fingerprint:** ${code(finding.fingerprint)}`,
      !finding.distinctive && "**Not compared with other issues,** as this error is too generic",
      ...finding.blockers.map((blocker) => `**Not blamed, because** ${prose(blocker, 300)}`),
    ]),
    heldBackAdvice(finding),
    folded("Errors that follow from it", consequences.slice(0, MAX_ITEMS)),
    folded(
      frames.length > MAX_ITEMS ? `The last ${MAX_ITEMS} frames` : "Frames",
      frames.slice(-MAX_ITEMS).map(frameLine),
    ),
  ]);
}

/** The advice of a match that the comment leaves out, so that a maintainer can judge it. */
function heldBackAdvice({ explanation, band }: WordedFinding): string | false {
  if (explanation === null || band !== "silent") return false;
  const { title, cause, check, fix } = explanation;
  return paragraphs([
    `**Advice that is held back:** ${sentence(title)} ${cause}`,
    check !== null && `**${HEADINGS.check}:** ${code(check, 1000)}`,
    fix !== "" && `**${HEADINGS.fix}:** ${fix}`,
  ]);
}

export function frameLine({ file, line, function: name }: Frame): string {
  return `${file}${line === null ? "" : `:${line}`}${name === null ? "" : ` in ${name}`}`;
}

function factList({ packages = {}, ...facts }: Facts): string {
  const versions = Object.entries(packages).map(([name, version]) => `${name} ${version}`);
  return paragraphs([
    bullets(Object.entries(facts).map(([name, value]) => `**${name}:** ${code(String(value))}`)),
    folded("Packages", versions.slice(0, 10 * MAX_ITEMS)),
  ]);
}

function section(title: string, body: string): string | false {
  return body !== "" && `### ${title}\n\n${body}`;
}

function folded(title: string, lines: readonly string[]): string | false {
  return lines.length > 0 && `<details><summary>${title}</summary>\n\n${codeBlock(lines, 200)}\n\n</details>`;
}

function bullets(items: readonly (string | false)[]): string {
  return shortList(
    items.filter((item) => item !== false),
    MAX_ITEMS,
  );
}
