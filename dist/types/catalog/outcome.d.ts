import { type Scope } from "./condition.js";
import type { Facts } from "./facts.js";
import type { FaultSignature } from "./schema.js";
export interface CheckReading {
    /** Null if the output both confirms and refutes the fault. */
    readonly result: "confirms" | "refutes" | null;
    /** The lines that were recognised as the check's. */
    readonly lines: readonly string[];
}
/** Takes pasted lines and the facts that they show. Returns null if the lines are not the check's output. */
export type CheckReader = (lines: readonly string[], shown: Facts) => CheckReading | null;
export declare function checkReader({ confirmedBy, refutedBy }: FaultSignature, scope: Scope): CheckReader;
