import { VERDICTS } from "../../terminal/verdicts.js";
import { noVerdicts, type Tally, type VerdictCounts } from "../tally.js";

export type Unit = "day" | "week" | "month" | "quarter" | "year";

export interface Period {
  readonly name: string;
  readonly counts: VerdictCounts;
  readonly total: number;
}

/** A small scan is charted in at most `small` periods, and a large one in at most `large`. */
const MAX_PERIODS = { small: 10, large: 40 };
/** Between those, this many issues earn one more period. With fewer in each, the chart would show only noise. */
const ISSUES_PER_PERIOD = 4;
const DAY_MS = 86_400_000;

/** Each unit's longest length in days, and the name of the period that holds a day. */
const UNITS: readonly (readonly [Unit, number, (day: Date) => string])[] = [
  ["day", 1, (day) => isoDay(day)],
  ["week", 7, (day) => isoDay(new Date(day.getTime() - ((day.getUTCDay() + 6) % 7) * DAY_MS))],
  ["month", 31, (day) => isoDay(day).slice(0, 7)],
  ["quarter", 92, (day) => `${day.getUTCFullYear()} Q${Math.floor(day.getUTCMonth() / 3) + 1}`],
];

/** Sums days into the finest unit that still fits a chart. Periods without issues are kept, so time runs evenly. */
export function toPeriods({ days, issues }: Pick<Tally, "days" | "issues">): { unit: Unit; periods: Period[] } {
  const times = [...days.keys()].map(Date.parse).sort((a, b) => a - b);
  const [first = 0, last = -1] = [times[0], times.at(-1)];
  const maxPeriods = Math.min(MAX_PERIODS.large, Math.max(MAX_PERIODS.small, issues / ISSUES_PER_PERIOD));
  const fitting = UNITS.find(([, length]) => (last - first) / DAY_MS < length * maxPeriods);
  const [unit, , nameOf] = fitting ?? ["year", 366, (day: Date) => String(day.getUTCFullYear())];
  const sums = new Map<string, VerdictCounts>();
  for (let time = first; time <= last; time += DAY_MS) {
    const day = new Date(time);
    const sum = sums.get(nameOf(day)) ?? noVerdicts();
    const counts = days.get(isoDay(day));
    if (counts) for (const verdict of VERDICTS) sum[verdict] += counts[verdict];
    sums.set(nameOf(day), sum);
  }
  const periods = [...sums].map(([name, counts]) => ({
    name,
    counts,
    total: Object.values(counts).reduce((a, b) => a + b),
  }));
  return { unit, periods };
}

function isoDay(day: Date): string {
  return day.toISOString().slice(0, 10);
}
