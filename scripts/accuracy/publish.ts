// The published figures are kept in docs/figures.json. The tables in docs/accuracy.md and README.md are made from it.
import { readFileSync, writeFileSync } from "node:fs";
import * as z from "zod";
import { type Counts, countFigures, FIGURES } from "./figures.js";
import type { Judged } from "./rows.js";

const FIGURES_FILE = "docs/figures.json";

const HEADINGS = {
  "held-out": "No model, held out",
  studied: "No model, studied",
  checks: "A model checks",
  writes: "A model writes",
} as const;

export const columnSchema = z.enum(Object.keys(HEADINGS) as Column[]);
type Column = keyof typeof HEADINGS;

const publishedSchema = z.partialRecord(columnSchema, z.record(z.string(), z.tuple([z.int(), z.int()])));
type Published = Partial<Record<Column, Counts>>;

/** The README's rows, each with the figure that it shows. */
const HEADLINES = {
  "Finds the root-cause line": "root",
  "Set-up faults that get advice on that line": "advice recall",
  "Advice that solves or helps": "advice helps",
  "Advice that misleads": "advice misleads",
  "Blame on the reporter's set-up that is right": "blame precision",
  "Close suggestions that are right": "close precision",
};

// <!-- figures -->, a table, and <!-- /figures -->
const TABLE = /(?<=<!-- figures -->\n)[^<]*(?=<!-- \/figures -->)/;

const readPublished = (): Published => publishedSchema.parse(JSON.parse(readFileSync(FIGURES_FILE, "utf8")));

function cell(counts: Counts[string] | undefined): string {
  return counts ? `${Math.round((100 * counts[0]) / counts[1])}% (${counts.join("/")})` : "";
}

function table(heading: readonly string[], rows: readonly (readonly string[])[]): string {
  return [heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}

function fullTable(published: Published): string {
  const rows = FIGURES.map(({ name, definition }) => [
    name,
    ...definition,
    ...columnSchema.options.map((column) => cell(published[column]?.[name])),
  ]);
  return table(["Figure", "Of the issues", "The share where", ...Object.values(HEADINGS)], rows);
}

function headlineTable(published: Published): string {
  // The held-out issues are never read, so their comments have no grades.
  const noModel = { ...published.studied, ...published["held-out"] };
  const rows = Object.entries(HEADLINES).map(([label, name]) => [
    label,
    ...[noModel, published.checks, published.writes].map((counts) => cell(counts?.[name])),
  ]);
  return table(["", "No model", HEADINGS.checks, HEADINGS.writes], rows);
}

/** Each page that shows figures, with the text that it should have. */
export function pagesWithFigures(): [path: string, text: string][] {
  const published = readPublished();
  const tables = { "docs/accuracy.md": fullTable(published), "README.md": headlineTable(published) };
  return Object.entries(tables).map(([path, text]) => [path, readFileSync(path, "utf8").replace(TABLE, text)]);
}

export function publish(column: Column, judged: readonly Judged[]): void {
  writeFileSync(FIGURES_FILE, `${JSON.stringify({ ...readPublished(), [column]: countFigures(judged) }, null, 2)}\n`);
  for (const [path, text] of pagesWithFigures()) writeFileSync(path, text);
}
