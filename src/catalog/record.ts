// A signature's record: how the comments that it wrote on real issues were graded. See signatures/grades.jsonl.

export const GRADES = ["solves", "helps", "noise", "misleads", "unknown"] as const;

/** The number of comments with each grade. `unknown` means that the thread does not show who was right. */
export type AdviceRecord = Readonly<Record<(typeof GRADES)[number], number>>;

/** By signature id. A signature whose present wording has no grade is absent. */
export type AdviceRecords = Readonly<Record<string, AdviceRecord>>;

const MIN_JUDGED = 3;
const MIN_USEFUL_SHARE = 0.75;
const MAX_MISLEADING_SHARE = 0.1;

/** Whether the advice has been right often enough to be posted by default. */
export function isGoodRecord(record: AdviceRecord | undefined): boolean {
  if (!record) return false;
  const { solves, helps, noise, misleads } = record;
  const judged = solves + helps + noise + misleads;
  return (
    judged >= MIN_JUDGED && (solves + helps) / judged >= MIN_USEFUL_SHARE && misleads / judged <= MAX_MISLEADING_SHARE
  );
}
