import { safeLogLine, safeLogText, safeUnmaskedLine } from "../../log/safe-line.js";
import { totalOf } from "../../model/metered.js";
import type { ScannedIssue } from "../issue.js";
import type { ScanFormat } from "./format.js";

type Cell = string | number | boolean | null | undefined;

// =HYPERLINK("..."), also after spaces or in full-width form
const FORMULA = /^\s*[=+\-@＝＋－＠]/;
// a;=1+1, or a second line that starts a formula: a spreadsheet set to another separator cuts the cell there
const FORMULA_AFTER_BREAK = /([;,\n][ "]{0,40})(?=[=+@]|-[^ ]|- {1,40}\S{0,80}[(|!])/g;
// A spreadsheet's cell holds at most 32,767 characters.
const MAX_CELL_CHARACTERS = 30_000;

const COLUMNS: Readonly<Record<string, (issue: ScannedIssue) => Cell>> = {
  id: ({ header }) => header.id,
  repo: ({ header }) => header.repo,
  number: ({ header }) => header.number,
  title: ({ header }) => safeLogLine(header.title),
  url: ({ header }) => header.url,
  state: ({ header }) => header.state,
  createdAt: ({ header }) => header.createdAt,
  closedBy: ({ header }) => header.closedBy,
  verdict: ({ result }) => result.verdict,
  suggestClose: ({ result }) => result.suggestClose,
  labels: ({ result }) => result.labels.join(", "),
  signature: ({ result }) => result.findings[0]?.signature,
  rootCause: ({ result }) => result.findings[0]?.rootCause.text,
  source: ({ result }) => result.findings[0]?.source,
  line: ({ result }) => result.findings[0]?.rootCause.line,
  fingerprint: ({ result }) => result.findings[0]?.fingerprint,
  findings: ({ result }) => result.findings.length,
  comment: ({ result }) => result.comment,
  // Add new columns at the end, because users' programs may find a column by its position.
  components: ({ result }) => result.components.join(", "),
  version: ({ result }) => result.version,
  claim: ({ offer }) => offer?.claim,
  offered: ({ offer }) => offer?.signatures.join(", "),
  grade: ({ grading }) => grading?.grade,
  gradeReason: ({ grading }) => grading?.reason,
  adviceTokens: ({ grading }) => grading && totalOf(grading.adviceTokens),
  gradeTokens: ({ grading }) => grading && totalOf(grading.gradeTokens),
};

export const CSV: ScanFormat = {
  // Without the byte-order mark, Excel does not read the file as UTF-8.
  start: `\ufeff${Object.keys(COLUMNS).join(",")}\r\n`,
  add(issue) {
    // A row's id is not masked. It comes from the user's own file, and a UUID would be taken for a secret.
    const cells = Object.values(COLUMNS).map((column) =>
      toCell(column(issue), column === COLUMNS.id ? safeUnmaskedLine : safeLogText),
    );
    return `${cells.join(",")}\r\n`;
  },
  end: () => "",
};

function toCell(value: Cell, makeSafe: (text: string) => string): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = makeSafe(value).slice(0, MAX_CELL_CHARACTERS).replace(FORMULA_AFTER_BREAK, "$1'");
  return `"${FORMULA.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
}
