import type { FailedRead } from "../../lifecycle/failed-reads.js";

export type OptionalRead = Pick<FailedRead, "source" | "affectsVerdict" | "onlyAdds">;

/** The reads that a run can do without. The plan is told which failed, so that no failure passes for evidence. */
export interface OptionalReads {
  readonly failed: FailedRead[];
  /** What the marker has kept, and what it is to keep from now on. */
  readonly earlier: Readonly<Record<string, unknown>>;
  readonly kept: Record<string, unknown>;
  /** Null if it fails. An error passes for a passing fault unless it has `retryable: false`. */
  attempt<T>(read: OptionalRead, obtain: () => Promise<T>): Promise<T | null>;
}

export function startOptionalReads(earlier: OptionalReads["earlier"] = {}): OptionalReads {
  const reads: OptionalReads = {
    failed: [],
    earlier,
    kept: {},
    async attempt(read, obtain) {
      try {
        return await obtain();
      } catch (error) {
        const { message, retryable = true } = error as Error & { retryable?: boolean };
        reads.failed.push({ ...read, reason: message, passing: retryable });
        return null;
      }
    },
  };
  return reads;
}
