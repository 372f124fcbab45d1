import type { FailedRead } from "../lifecycle/plan-input.js";

/** Collects the failures of reads that a run can do without, so that the plan does not take one for evidence. */
export interface OptionalReads {
  readonly failed: FailedRead[];
  /** Null if the read fails. An error counts as retryable unless it says otherwise. */
  attempt<T>(source: string, obtain: () => Promise<T>): Promise<T | null>;
}

export function startOptionalReads(): OptionalReads {
  const failed: FailedRead[] = [];
  return {
    failed,
    async attempt(source, obtain) {
      try {
        return await obtain();
      } catch (error) {
        const { message, retryable = true } = error as Error & { retryable?: boolean };
        failed.push({ source, reason: message, retryable });
        return null;
      }
    },
  };
}
