// The grades of `scan --grade` in the text report.
import { printableLine } from "../../terminal/printable.js";
import type { Style } from "../../terminal/terminal.js";
import {
  GRADE_NAMES,
  type GradedIssue,
  type GradeTally,
  gradeNotes,
  gradesHeading,
  gradeTotals,
  ownAdviceWarning,
  worstGradesFirst,
} from "../grade-tally.js";
import { bar, MIN_TITLE_WIDTH, section } from "./text-section.js";

/** The report's paragraphs, of which some may be empty. */
export function gradeParagraphs(tally: GradeTally, style: Style): string[] {
  const { colors } = style;
  const warning = ownAdviceWarning(tally);
  const issues = worstGradesFirst(tally);
  const misleading = issues.filter(({ grade }) => grade === "misleads").map((issue) => issueRow(issue, style));
  const others = issues.slice(misleading.length).map((issue) => issueRow(issue, style));
  return [
    [colors.bold(gradesHeading(tally)), ...(issues.length > 0 ? totalRows(tally, style) : [])].join("\n  "),
    [...(warning ? [colors.yellow(warning)] : []), ...gradeNotes(tally)].join("\n"),
    section("Misleading comments", misleading, style, misleading.length),
    section("Other graded comments", others, style),
  ];
}

function totalRows(tally: GradeTally, { colors }: Style): string[] {
  const totals = gradeTotals(tally);
  const largest = Math.max(...totals.map(({ count }) => count));
  return totals.map(({ grade, count, share, meaning }) => {
    const figures = `${GRADE_NAMES[grade].padEnd(11)} ${String(count).padStart(5)} ${share.padStart(4)}`;
    return `${figures}  ${bar(count, largest)}  ${colors.dim(meaning)}`;
  });
}

/** The reason has a line of its own, behind a fixed word, so that it cannot pass for a line of the report. */
function issueRow({ grade, name, title, reason, cost }: GradedIssue, { colors, width }: Style): string {
  const start = `${GRADE_NAMES[grade].padEnd(7)} ${name}`;
  const room = Math.max(MIN_TITLE_WIDTH, width - start.length - cost.length - 5);
  const firstLine = `${start} ${printableLine(title, room)}${cost && `  ${colors.dim(cost)}`}`;
  return reason === "" ? firstLine : `${firstLine}\n          ${colors.dim("Why:")} ${reason}`;
}
