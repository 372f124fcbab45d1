// docs/accuracy.md defines each figure.

import { HEADINGS } from "../../src/comment/text.js";
import { safeLogLine } from "../../src/log/safe-line.js";
import type { Judged } from "./rows.js";

interface Figure {
  readonly name: string;
  readonly counts: (judged: Judged) => boolean;
  readonly isRight: (judged: Judged) => boolean;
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

function step(name: string, taken: Figure["counts"], recalled = taken): Figure[] {
  return [
    {
      name: `${name} precision`,
      counts: (one) => taken(one) && isSettled(one),
      isRight: ({ row }) => isSetUp(row.truth),
    },
    { name: `${name} recall`, counts: isFault, isRight: recalled },
  ];
}

const FIGURES: readonly Figure[] = [
  { name: "root", counts: hasRoot, isRight: namesRoot },
  { name: "explained", counts: isFault, isRight: (one) => namesRoot(one) && !!one.result.findings[0]?.signature },
  ...step("advice", advises, (one) => advises(one) && namesRoot(one)),
  ...step("blame", ({ result }) => isSetUp(result.verdict)),
  ...step("close", ({ result }) => result.suggestClose),
  { name: "project precision", counts: (one) => isProject(one) && isSettled(one), isRight: isDefect },
  { name: "project recall", counts: (one) => isDefect(one) && hasRoot(one), isRight: isProject },
  { name: "unlectured", counts: (one) => isDefect(one) && one.row.traced === true, isRight: (one) => !advises(one) },
  { name: "quiet", counts: ({ row }) => row.truth === "none", isRight: ({ result }) => result.comment === null },
];

export function share(right: number, total: number): string {
  const percent = total === 0 ? "-" : `${((100 * right) / total).toFixed(1)}%`;
  return `${percent.padStart(6)}  ${right}/${total}`;
}

/** One line for each figure, with a column for each way of judging. `misses` names a figure whose misses to list. */
export function figureLines(columns: readonly (readonly Judged[])[], misses?: string): string[] {
  return FIGURES.flatMap(({ name, counts, isRight }) => {
    const counted = columns.map((judged) => judged.filter(counts));
    const cells = counted.map((some) => share(some.filter(isRight).length, some.length).padEnd(20));
    const wrong = misses && name.startsWith(misses) ? (counted.at(-1) ?? []).filter((one) => !isRight(one)) : [];
    return [
      `${name.padEnd(18)}${cells.join("")}`.trimEnd(),
      ...wrong.map(({ row, result }) => {
        const found = result.findings[0]?.rootCause.text.slice(0, 160) ?? "no finding";
        return `  ${safeLogLine(`${row.id} is ${row.truth}, got ${result.verdict}: ${found}`)}`;
      }),
    ];
  });
}
