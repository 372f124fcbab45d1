import type { Line } from "../line.js";
/** The start of one line that may be a prefix. */
export interface Candidate {
    readonly sample: string;
    /** Whether it needs no more lines to bear it out. */
    readonly isSure: boolean;
}
export declare function candidateAt(block: readonly Line[], at: number): Candidate | null;
