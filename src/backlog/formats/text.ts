import { printableLine } from "../../terminal/printable.js";
import { counted, type Style } from "../../terminal/terminal.js";
import { inVerdictColour, VERDICT_MEANINGS, VERDICTS } from "../../terminal/verdicts.js";
import { claimName } from "../offers.js";
import { percent } from "../percent.js";
import {
  addToTally,
  commonestFaults,
  createTally,
  type Group,
  largestFirst,
  recurringFailures,
  type Share,
  type Tally,
  worstDoubtsFirst,
} from "../tally.js";
import type { ScanFormat } from "./format.js";
import { gradeParagraphs } from "./text-grades.js";
import { liveRecordParagraphs } from "./text-live-record.js";
import { BAR_WIDTH, bar, MIN_TITLE_WIDTH, section } from "./text-section.js";

export function createTextReport(subject: string, style: Style): ScanFormat {
  const tally = createTally();
  return {
    start: "",
    add(issue) {
      addToTally(tally, issue);
      return "";
    },
    addLiveRecord(record) {
      tally.liveRecord = record;
    },
    end() {
      const heading = style.colors.bold(`${counted(tally.issues, "issue")} in ${printableLine(subject)}`);
      const liveRecord = tally.liveRecord ? liveRecordParagraphs(tally.liveRecord, style) : [];
      if (tally.issues === 0) return `${[heading, ...liveRecord].join("\n\n")}\n`;
      const parts = [
        ...(tally.grades ? gradeParagraphs(tally.grades, style) : []),
        heading,
        verdictRows(tally, style).join("\n"),
        `The bot would comment on ${tally.comments} and suggest closing ${tally.closeSuggestions}.`,
        ...liveRecord,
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
    const figures = `  ${verdict.padEnd(11)} ${String(count).padStart(5)} ${percent(count, issues).padStart(4)}  `;
    const room = style.width - figures.length - BAR_WIDTH - 2;
    return `${figures}${inVerdictColour(bar(count, largest), verdict, style)}  ${style.colors.dim(printableLine(VERDICT_MEANINGS[verdict], room))}`;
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
    const room = Math.max(MIN_TITLE_WIDTH, width - name.length - offer.length - 4);
    return `${name} ${printableLine(`(${closedBy}) ${title}`, room)} ${offer}`;
  });
}

function shareRows(shares: ReadonlyMap<string, Share>): string[] {
  return largestFirst(shares.values()).map(
    ({ name, count, open }) => `${String(count).padStart(5)}  ${name}${open > 0 ? ` (${open} open)` : ""}`,
  );
}
