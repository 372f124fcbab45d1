import { printableLine } from "../../terminal/printable.js";
import { counted, type Style } from "../../terminal/terminal.js";
import { inVerdictColour, VERDICT_MEANINGS, VERDICTS } from "../../terminal/verdicts.js";
import { claimName } from "../offers.js";
import {
  addToTally,
  commonestFaults,
  createTally,
  type Group,
  largestFirst,
  percent,
  recurringFailures,
  type Share,
  type Tally,
  worstDoubtsFirst,
} from "../tally.js";
import type { ScanFormat } from "./format.js";

const ROWS_SHOWN = 10;
const BAR_WIDTH = 20;

export function createSummary(subject: string, style: Style): ScanFormat {
  const tally = createTally();
  return {
    start: "",
    add(issue) {
      addToTally(tally, issue);
      return "";
    },
    end() {
      const heading = style.colors.bold(`${counted(tally.issues, "issue")} in ${printableLine(subject)}`);
      if (tally.issues === 0) return `${heading}\n`;
      const parts = [
        heading,
        verdictRows(tally, style).join("\n"),
        `The bot would comment on ${tally.comments} and suggest closing ${tally.closeSuggestions}.`,
        section("Commonest faults", groupRows(commonestFaults(tally), style), style),
        section("Would have been wrong? Offered a cause, but closed by a change", doubtRows(tally, style), style),
        section("Recurring failures with no signature", groupRows(recurringFailures(tally), style), style),
        section("By component", shareRows(tally.components), style),
        section("Failure reports by version", shareRows(tally.versions), style),
        style.colors.dim("To read each comment, add --output report.html. `signatures learn` drafts signatures."),
      ];
      return `${parts.filter(Boolean).join("\n\n")}\n`;
    },
  };
}

function verdictRows({ verdicts, issues }: Tally, style: Style): string[] {
  const largest = Math.max(...Object.values(verdicts));
  return VERDICTS.map((verdict) => {
    const count = verdicts[verdict];
    const bar = inVerdictColour("█".repeat(Math.ceil((BAR_WIDTH * count) / largest)).padEnd(BAR_WIDTH), verdict, style);
    const figures = `  ${verdict.padEnd(11)} ${String(count).padStart(5)} ${percent(count, issues).padStart(4)}  `;
    const room = style.width - figures.length - BAR_WIDTH - 2;
    return `${figures}${bar}  ${style.colors.dim(printableLine(VERDICT_MEANINGS[verdict], room))}`;
  });
}

function groupRows(groups: readonly Group[], { colors, width }: Style): string[] {
  return groups.map(({ name, count, issues }) => {
    const names = issues.map((issue) => issue.name);
    while (names.join(" ").length > width / 3) names.pop();
    const examples = [...names, ...(count > names.length ? ["…"] : [])].join(" ");
    return `${String(count).padStart(5)}  ${printableLine(name, width - examples.length - 11)}  ${colors.dim(examples)}`;
  });
}

function doubtRows(tally: Tally, { width }: Style): string[] {
  return worstDoubtsFirst(tally).map((doubt) => {
    const { name, title, closedBy, signatures } = doubt;
    const offer = printableLine(`[${[claimName(doubt), ...signatures].join(", ")}]`, Math.floor(width / 2));
    return `${printableLine(`${name} (${closedBy}) ${title}`, width - offer.length - 3)} ${offer}`;
  });
}

function shareRows(shares: ReadonlyMap<string, Share>): string[] {
  return largestFirst(shares.values()).map(
    ({ name, count, open }) => `${String(count).padStart(5)}  ${name}${open > 0 ? ` (${open} open)` : ""}`,
  );
}

function section(title: string, rows: readonly string[], { colors }: Style): string {
  if (rows.length === 0) return "";
  const more = rows.length > ROWS_SHOWN ? [colors.dim(`and ${rows.length - ROWS_SHOWN} more`)] : [];
  return [colors.bold(title), ...rows.slice(0, ROWS_SHOWN), ...more].join("\n  ");
}
