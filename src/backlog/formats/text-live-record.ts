// The live record in the text report.
import type { Style } from "../../terminal/terminal.js";
import { CONFIG_ADVICE, type LiveRecord, RECORD_COLUMNS, RECORD_LEGEND, type RecordRow } from "../live-record.js";
import { section } from "./text-section.js";

const MAX_ISSUES_NAMED = 5;

/** The report's paragraphs. The config is one of its own, with no indent, so that it can be copied as it is. */
export function liveRecordParagraphs({ heading, rows, config }: LiveRecord, style: Style): string[] {
  const { colors } = style;
  const lines = [
    colors.dim(`${cells(RECORD_COLUMNS)}  advice`),
    ...rows.map((row) => `${cells(row.counts)}  ${row.name}${verdictOf(row, style)}`),
  ];
  return [
    `${section(heading, lines, style, lines.length)}\n${colors.dim(RECORD_LEGEND)}`,
    ...(config ? [CONFIG_ADVICE, config] : []),
  ];
}

function cells(values: readonly (string | number)[]): string {
  return RECORD_COLUMNS.map((name, at) => String(values[at]).padStart(name.length)).join(" ");
}

function verdictOf({ verdict, wentBadly }: RecordRow, { colors }: Style): string {
  if (verdict !== "does badly") return verdict ? `  ${colors.dim(verdict)}` : "";
  const issues = wentBadly.slice(0, MAX_ISSUES_NAMED).map(({ name }) => name);
  return `  ${colors.red(verdict)}: ${issues.join(" ")}${wentBadly.length > issues.length ? " …" : ""}`;
}
