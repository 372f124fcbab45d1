import type { Line } from "../line.js";
/** The start of one line that may be a prefix. */
export interface Candidate {
    readonly sample: string;
    /** Whether it is a prefix even if no other line has it. */
    readonly isSure: boolean;
}
export declare function candidateAt(block: readonly Line[], at: number): Candidate | null;
