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
export declare const MAX_LINE_SIZE = 4000;
export declare const UNLIMITED: Budget;
export declare function createBudget(): Budget;
