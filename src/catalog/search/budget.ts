/**
 * Limits the matching that one report can cause. It counts work, not time, so a result is the same on every
 * machine.
 */
export interface Budget {
  /** Subtracts the work from what is left. Returns false once the budget is used up. */
  readonly spend: (work: number) => boolean;
  /**
   * As `spend`, for running a pattern. Its first run is also charged for compiling, even if an earlier report left it
   * compiled, so that a result does not depend on what ran before.
   */
  readonly spendOn: (pattern: string, work: number) => boolean;
  /** Records that a line was left unmatched for another reason than running out of work. */
  readonly skip: () => void;
  readonly skipped: () => boolean;
}

/** The total size of the patterns that may run on one line, for the built-ins and again for a repository's own. */
export const MAX_LINE_SIZE = 4000;
/** The work in one budget. A unit is one instruction of a pattern, run on one character. */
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
