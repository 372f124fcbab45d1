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
export declare const MAX_LINE_SIZE = 4000;
export declare const UNLIMITED: Budget;
export declare function createBudget(): Budget;
