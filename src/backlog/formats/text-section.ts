import type { Style } from "../../terminal/terminal.js";

const ROWS_SHOWN = 10;
export const BAR_WIDTH = 20;
/** A row may grow wider than the terminal rather than cut an issue's title shorter. */
export const MIN_TITLE_WIDTH = 20;

/** A heading with the first `limit` of its rows. Empty if there are no rows. */
export function section(title: string, rows: readonly string[], { colors }: Style, limit = ROWS_SHOWN): string {
  if (rows.length === 0) return "";
  const more = rows.length > limit ? [colors.dim(`and ${rows.length - limit} more`)] : [];
  return [colors.bold(title), ...rows.slice(0, limit), ...more].join("\n  ");
}

export function bar(count: number, largest: number): string {
  return "█".repeat(Math.ceil((BAR_WIDTH * count) / largest)).padEnd(BAR_WIDTH);
}
