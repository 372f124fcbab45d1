/** The matching that one report may cause. It counts work, not time, so a result is the same on every machine. */
export interface Budget {
  /** Takes the work from what is left. False once that is not enough. */
  readonly spend: (work: number) => boolean;
  /** As `spend`, for running a pattern. The first run also pays for compiling, even if another report has done that. */
  readonly spendOn: (pattern: string, work: number) => boolean;
  /** Notes that something was not tried. */
  readonly skip: () => void;
  readonly skipped: () => boolean;
}

/** The total size of the patterns that may run on one line, for the built-ins and again for a repository's own. */
export const MAX_LINE_SIZE = 4000;
/** For one report's lines, and again for its failures. A unit is one instruction on one character. */
const MAX_WORK = 30_000_000;
const COMPILE_WORK = 250_000;

export const UNLIMITED: Budget = { spend: () => true, spendOn: () => true, skip: () => {}, skipped: () => false };

export function createBudget(): Budget {
  const paidFor = new Set<string>();
  let left = MAX_WORK;
  let skipped = false;
  const spend = (work: number): boolean => {
    left -= work;
    skipped ||= left < 0;
    return left >= 0;
  };
  return {
    spend,
    spendOn(pattern, work) {
      const compiling = paidFor.has(pattern) ? 0 : COMPILE_WORK;
      paidFor.add(pattern);
      return spend(work + compiling);
    },
    skip() {
      skipped = true;
    },
    skipped: () => skipped,
  };
}
