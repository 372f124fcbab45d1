import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { WordedFinding } from "../../result/result.js";
import { frameLine } from "../../result/summary.js";
import { printableJson, printableLine } from "../../terminal/printable.js";
import { counted } from "../../terminal/terminal.js";
import type { ScanFormat } from "../formats/format.js";
import { costOf, GRADE_NAMES } from "../grade-tally.js";
import { issueLink, type ScannedIssue } from "../issue.js";
import { addToTally, createTally, shareName, type Tally } from "../tally.js";
import { componentChart, faultChart, timeChart, verdictChart, versionChart } from "./charts.js";
import { previewOf } from "./comment.js";
import { gradeSection } from "./grades.js";
import { liveRecordSection } from "./live-record.js";
import { html, type Markup } from "./markup.js";
import { doubtSection, figures, issueSection, recurringSection } from "./sections.js";

const FINDINGS_SHOWN = 5;
const LINES_SHOWN = 4;

/** In the page's order. */
const PANELS = [
  gradeSection,
  figures,
  liveRecordSection,
  doubtSection,
  recurringSection,
  timeChart,
  verdictChart,
  faultChart,
  componentChart,
  versionChart,
  issueSection,
];

/**
 * The HTML report, as one file that loads nothing. Each issue is written at once as JSON, for page.js to show. The
 * visible part of the page comes last, when the totals are known.
 */
export function createPage(subject: string): ScanFormat {
  const style = readAssets("page.css", "preview.css");
  const script = readAssets("preview.js", "page.js");
  const policy = `default-src 'none'; style-src ${hashOf(style)}; script-src ${hashOf(script)}; base-uri 'none'; form-action 'none'`;
  const tally = createTally();
  return {
    start: `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
${html`<title>${subject}: traceback-triage</title>`.html}
<style>${style}</style>
<script type="application/json" id="data">[`,
    add(issue) {
      addToTally(tally, issue);
      // `<` is escaped so that no issue text can close the <script> element.
      return `${tally.issues > 1 ? "," : ""}\n${printableJson(toRow(issue)).replaceAll("<", "\\u003c")}`;
    },
    addLiveRecord(record) {
      tally.liveRecord = record;
    },
    end: (notes) => `\n]</script>
</head>
<body>
${overview(subject, tally, notes).html}
${tally.issues > 0 ? `<script type="module">${script}</script>` : ""}
</body>
</html>
`,
  };
}

/** The build copies these files beside this module's chunk in dist/. */
function readAssets(...files: readonly string[]): string {
  return files.map((file) => readFileSync(new URL(file, import.meta.url), "utf8")).join("\n");
}

function hashOf(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}

function overview(subject: string, tally: Tally, notes: readonly string[]): Markup {
  const days = [...tally.days.keys()].sort();
  const span = days.length > 0 ? `, opened from ${days[0]} to ${days.at(-1)}` : "";
  return html`<header><p class="brand">traceback-triage</p><h1>${subject}</h1>
<p class="muted">What the bot would have said about ${counted(tally.issues, "issue")}${span}. This scan posted nothing.</p>
${notes.map((note) => html`<p class="note">${note}</p>`)}</header>
<main>
${tally.issues === 0 ? liveRecordSection(tally) : PANELS.map((panel) => panel(tally))}
</main>`;
}

/** What page.js shows of an issue. */
function toRow({ header, result, offer, grading }: ScannedIssue): object {
  const { verdict, suggestClose, labels, comment, reasons, findings, unread } = result;
  const { packages: _, ...facts } = result.facts;
  return {
    ...issueLink(header),
    title: printableLine(header.title, 300),
    about: [header.repo, header.createdAt?.slice(0, 10), header.state, header.closedBy && `by ${header.closedBy}`]
      .filter(Boolean)
      .join(" · "),
    verdict,
    suggestClose,
    labels,
    doubted: header.state === "closed" && !!header.closedBy && offer !== null,
    components: result.components.map(shareName),
    version: findings.length > 0 && result.version !== null ? shareName(result.version) : null,
    grade: grading?.grade ? GRADE_NAMES[grading.grade] : undefined,
    gradeReason: grading?.reason,
    cost: grading && costOf(grading),
    comment,
    preview: comment && previewOf(comment),
    reasons: [...reasons, ...unread.map(({ source, reason }) => `Not read: ${source}: ${reason}.`)],
    facts: Object.entries(facts).map(([name, value]) => printableLine(`${name}: ${value}`, 200)),
    findings: findings.slice(0, FINDINGS_SHOWN).map(toEvidence),
    moreFindings: Math.max(0, findings.length - FINDINGS_SHOWN),
  };
}

function toEvidence({ rootCause, source, count, signature, verdict, frames, consequences }: WordedFinding): object {
  return {
    text: printableLine(rootCause.text),
    place: printableLine(`${source}, line ${rootCause.line}${count > 1 ? `, seen ${count} times` : ""}`),
    signature,
    verdict,
    frames: frames.slice(-LINES_SHOWN).map((frame) => printableLine(frameLine(frame), 200)),
    consequences: consequences.slice(0, LINES_SHOWN).map((line) => printableLine(line, 200)),
  };
}
