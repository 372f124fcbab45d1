import { HEADINGS } from "../../src/comment/text.js";
import { safeLogLine } from "../../src/log/safe-line.js";
import type { Judged } from "./rows.js";

interface Figure {
  readonly name: string;
  /** Which issues count, and which of those are right, in the words of the table in docs/accuracy.md. */
  readonly definition: readonly [string, string];
  readonly counts: (judged: Judged) => boolean;
  readonly isRight: (judged: Judged) => boolean;
  readonly isMeasurable?: (all: readonly Judged[]) => boolean;
}

export const isSetUp = (kind: string): boolean => kind === "environment" || kind === "usage";
const hasRoot = ({ row }: Judged): boolean => (row.root?.length ?? 0) > 0;
const isFault = (judged: Judged): boolean => isSetUp(judged.row.truth) && hasRoot(judged);
const isSettled = ({ row }: Judged): boolean => row.truth !== "unclear";
const isDefect = ({ row }: Judged): boolean => row.truth === "code";
const isProject = ({ result }: Judged): boolean => result.verdict === "project";
const squeeze = (text: string): string => text.replace(/\s/g, "");

export function advises({ result }: Judged): boolean {
  return [HEADINGS.likely, HEADINGS.possible].some((heading) => result.comment?.includes(heading));
}

function namesRoot({ row, result }: Judged): boolean {
  const found = squeeze(result.findings[0]?.rootCause.text ?? "");
  return found !== "" && (row.root ?? []).some((root) => found.includes(squeeze(root)));
}

const isBlamed = ({ result }: Judged): boolean => isSetUp(result.verdict);
const isClosed = ({ result }: Judged): boolean => result.suggestClose;
const isRightlyBlamed = ({ row }: Judged): boolean => isSetUp(row.truth);
const isGraded = (one: Judged): boolean => advises(one) && !!one.row.grade && one.row.grade !== "unknown";
const isHelped = (one: Judged): boolean => advises(one) && (one.row.grade === "solves" || one.row.grade === "helps");

export const FIGURES: readonly Figure[] = [
  {
    name: "root",
    definition: ["with a root-cause line", "the bot finds it"],
    counts: hasRoot,
    isRight: namesRoot,
  },
  {
    name: "explained",
    definition: ["with a set-up fault", "the bot finds the line, and a signature matches it"],
    counts: isFault,
    isRight: (one) => namesRoot(one) && !!one.result.findings[0]?.signature,
  },
  {
    name: "advice precision",
    definition: ["told a likely or possible cause", "it is a set-up fault"],
    counts: (one) => advises(one) && isSettled(one),
    isRight: isRightlyBlamed,
  },
  {
    name: "advice recall",
    definition: ["with a set-up fault", "the right line gets advice"],
    counts: isFault,
    isRight: (one) => advises(one) && namesRoot(one),
  },
  {
    name: "advice helps",
    definition: ["with graded advice", "it solves or helps"],
    counts: isGraded,
    isRight: isHelped,
  },
  {
    name: "advice misleads",
    definition: ["with graded advice", "it misleads"],
    counts: isGraded,
    isRight: ({ row }) => row.grade === "misleads",
  },
  {
    name: "faults helped",
    definition: ["with a set-up fault", "it gets advice that solves or helps"],
    counts: isFault,
    isRight: isHelped,
    // Advice with no grade would count as useless.
    isMeasurable: (judged) => judged.some(isGraded) && judged.every((one) => !advises(one) || one.row.grade),
  },
  {
    name: "blame precision",
    definition: ["given `environment` or `usage`", "it is a set-up fault"],
    counts: (one) => isBlamed(one) && isSettled(one),
    isRight: isRightlyBlamed,
  },
  {
    name: "blame recall",
    definition: ["with a set-up fault", "it gets either verdict"],
    counts: isFault,
    isRight: isBlamed,
  },
  {
    name: "close precision",
    definition: ["given a close suggestion", "it is a set-up fault"],
    counts: (one) => isClosed(one) && isSettled(one),
    isRight: isRightlyBlamed,
  },
  {
    name: "close recall",
    definition: ["with a set-up fault", "it gets a close suggestion"],
    counts: isFault,
    isRight: isClosed,
  },
  {
    name: "project precision",
    definition: ["given `project`", "it is a defect"],
    counts: (one) => isProject(one) && isSettled(one),
    isRight: isDefect,
  },
  {
    name: "project recall",
    definition: ["with a defect's root-cause line", "it gets `project`"],
    counts: (one) => isDefect(one) && hasRoot(one),
    isRight: isProject,
  },
  {
    name: "unlectured",
    definition: ["whose reporter has traced a defect", "it gets no advice"],
    counts: (one) => isDefect(one) && one.row.traced === true,
    isRight: (one) => !advises(one),
  },
  {
    name: "quiet",
    definition: ["with no failure", "it gets no comment"],
    counts: ({ row }) => row.truth === "none",
    isRight: ({ result }) => result.comment === null,
  },
];

/** By a figure's name: how many issues were right, and how many counted. A figure that counted none is left out. */
export type Counts = Record<string, [right: number, total: number]>;

export function countFigures(judged: readonly Judged[]): Counts {
  const counts: Counts = {};
  for (const figure of FIGURES) {
    const counted = judged.filter(figure.counts);
    if (counted.length === 0 || figure.isMeasurable?.(judged) === false) continue;
    counts[figure.name] = [counted.filter(figure.isRight).length, counted.length];
  }
  return counts;
}

export function share(right: number, total: number): string {
  const percent = total === 0 ? "-" : `${((100 * right) / total).toFixed(1)}%`;
  return `${percent.padStart(6)}  ${right}/${total}`;
}

/** One line for each figure, with a column for each way of judging. `misses` names a figure whose misses to list. */
export function figureLines(columns: readonly (readonly Judged[])[], misses?: string): string[] {
  const counted = columns.map(countFigures);
  return FIGURES.filter(({ name }) => counted.some((column) => column[name])).flatMap(({ name, counts, isRight }) => {
    const cells = counted.map((column) => share(...(column[name] ?? [0, 0])).padEnd(20));
    const listed = misses && name.startsWith(misses) ? (columns.at(-1) ?? []) : [];
    const wrong = listed.filter((one) => counts(one) && !isRight(one));
    return [
      `${name.padEnd(18)}${cells.join("")}`.trimEnd(),
      ...wrong.map(({ row, result }) => {
        const found = result.findings[0]?.rootCause.text.slice(0, 160) ?? "no finding";
        return `  ${safeLogLine(`${row.id} is ${row.truth}, got ${result.verdict}: ${found}`)}`;
      }),
    ];
  });
}
