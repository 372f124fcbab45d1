import type { Job } from "./job.js";

/** Holds at most one running and one waiting job for each issue. */
export interface Queue {
  /** Resolves once the job is stored, and rejects if it is not. */
  add(job: Job): Promise<void>;
  /** Starts to run jobs in this process. */
  work(worker: JobRunner): void;
  depth(): Promise<Depth>;
  /** Why a job would be refused just now, as far as this process knows, or null. */
  refusal(): string | null;
  /** Like `refusal`, but tries a write to be sure. For /readyz. */
  probe(): Promise<string | null>;
  /** Waits up to `drainMs` for the jobs that would be lost at exit. Resolves to the number that did not finish. */
  close(drainMs: number): Promise<number>;
  readonly seenDeliveries: SeenDeliveries;
}

/**
 * The deliveries that the App has queued, by GUID. This is stored with the jobs and written after them, so a crash that
 * loses a job also loses the record of its delivery, and the next catch-up fetches that delivery again.
 */
export interface SeenDeliveries {
  record(delivery: string): Promise<void>;
  has(delivery: string): Promise<boolean>;
  /** When the last complete catch-up began, in epoch milliseconds. */
  readCheckpoint(): Promise<number | null>;
  /** Rejects if jobs may have been lost since the checkpoint was last read. */
  writeCheckpoint(time: number): Promise<void>;
}

export interface JobRunner {
  readonly concurrency: number;
  /** A rejection uses up one of the job's attempts, and a PermanentFailure uses up all of them. */
  run(job: Job, lock: Lock): Promise<Postponement | null>;
  onFailure(failure: JobFailure): void;
}

export interface Lock {
  /** Renews the job's lock for its full duration. Rejects if another worker may have taken the job over. */
  confirm(): Promise<void>;
}

/** Run the job again later, without using up an attempt. */
export interface Postponement {
  readonly waitMs: number;
}

export interface JobFailure {
  /** Null if the stored job could not be read. */
  readonly job: Job | null;
  readonly error: unknown;
  readonly attempt: number;
  /** No attempt is left. */
  readonly dead: boolean;
}

export type Depth = Readonly<Record<"waiting" | "active" | "delayed" | "dead", number>>;

export const MAX_ATTEMPTS = 15;
const MAX_BACKOFF_MS = 15 * 60_000;

/** Doubles with each failure. The jitter keeps jobs that failed together from coming back together. */
export function backoffMs(failures: number, firstMs: number): number {
  return Math.round(Math.min(firstMs * 2 ** (failures - 1), MAX_BACKOFF_MS) * (1 + Math.random() / 4));
}
