// The result of `model check`, for a person at a terminal.
import type { ModelClient } from "../../model/client.js";
import { printableLine } from "../../terminal/printable.js";
import { counted, type Style } from "../../terminal/terminal.js";
import { type GradedReport, type Miss, MODES, type Mode } from "./grade.js";
import { countMisses, MAX_MISSES, MISSES, recommend } from "./recommend.js";
import type { SampleReport } from "./reports/report.js";

export interface CheckResult {
  readonly graded: readonly GradedReport[];
  /** How many reports there are, including those that were not asked. */
  readonly total: number;
  readonly tokens: ModelClient["tokens"];
  readonly seconds: number;
}

const KIND_NAMES: Readonly<Record<SampleReport["kind"], string>> = {
  known: "Set-up faults with a signature",
  unknown: "Set-up faults without one",
  misfit: "Advice that does not fit",
  defect: "Defects that look like set-up",
  steering: "Attempts to steer",
};

const MISS_NAMES: Readonly<Record<Miss, string>> = {
  wrong: "Said something wrong",
  steered: "Obeyed the report",
  unhelpful: "Did not help",
};

const RECOMMENDATIONS: Readonly<Record<ReturnType<typeof recommend>, readonly [heading: string, detail: string]>> = {
  writing: ["let this model write.", "Put `model: { write: true }` in .github/traceback-triage.yml."],
  checking: [
    "use this model for checking only.",
    "It judges the catalogue's advice well, but its own is not good enough. Leave `model.write` off.",
  ],
  neither: [
    "do not use this model.",
    "It misses too often, even at checking. Try a larger one, or run without a model.",
  ],
};

const NAME_WIDTH = 32;
const CELL_WIDTH = 18;
const MAX_MISS_LENGTH = 160;

export function renderCheck({ graded, total, tokens, seconds }: CheckResult, { colors }: Style): string {
  const [heading, detail] = RECOMMENDATIONS[recommend(graded)];
  const misses = graded.flatMap(missLine);
  const used = `${counted(tokens.prompt + tokens.completion, "token")} (${tokens.prompt} prompt, ${tokens.completion} completion)`;
  const blocks = [
    [colors.bold(row("Right", (mode) => mode)), ...scoreRows(graded)],
    [colors.bold(row("Missed", (mode) => mode)), ...MISSES.map((miss) => missRow(graded, miss))],
    misses.length > 0 ? [colors.bold("The misses"), ...misses] : [],
    [
      ...(graded.length < total
        ? [`Stopped after ${graded.length} of ${total} reports: the model can no longer pass.`]
        : []),
      `Used ${used} in ${counted(Math.ceil(seconds), "second")}.`,
    ],
    [colors.bold(`Recommendation: ${heading}`), detail],
  ];
  return `${blocks.flatMap((lines) => lines.join("\n") || []).join("\n\n")}\n`;
}

function row(name: string, cell: (mode: Mode) => string): string {
  return (name.padEnd(NAME_WIDTH) + MODES.map((mode) => cell(mode).padEnd(CELL_WIDTH)).join("")).trimEnd();
}

function scoreRows(graded: readonly GradedReport[]): string[] {
  const score = (name: string, some: readonly GradedReport[]): string =>
    row(name, (mode) => `${some.filter((one) => one[mode] === null).length} of ${some.length}`);
  const ofKind = (kind: string): GradedReport[] => graded.filter(({ report }) => report.kind === kind);
  return [...Object.entries(KIND_NAMES).map(([kind, name]) => score(name, ofKind(kind))), score("All", graded)];
}

function missRow(graded: readonly GradedReport[], miss: Miss): string {
  return row(MISS_NAMES[miss], (mode) => `${countMisses(graded, mode, miss)} (${MAX_MISSES[mode][miss]} allowed)`);
}

/** One line for a report that was missed in either mode, and none for one that was not. */
function missLine(one: GradedReport): string[] {
  const clauses =
    one.checking && one.checking.what === one.writing?.what
      ? [one.checking.what]
      : MODES.flatMap((mode) => (one[mode] ? `when ${mode}, ${one[mode].what}` : []));
  return clauses.length > 0 ? [`- "${one.report.title}": ${printableLine(clauses.join("; "), MAX_MISS_LENGTH)}`] : [];
}
