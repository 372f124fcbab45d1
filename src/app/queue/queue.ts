import type { Job } from "./job.js";

/** Holds at most one running and one waiting job for each issue. */
export interface Queue {
  /** Resolves once the job is stored, and rejects if it is not. */
  add(job: Job): Promise<void>;
  /** Starts to run jobs in this process. */
  work(worker: Worker): void;
  depth(): Promise<Depth>;
  /** Why a job would be refused just now, as far as this process knows, or null. */
  obstacle(): string | null;
  /** The same, found out by trying the store. */
  probe(): Promise<string | null>;
  /** Finishes what would be lost otherwise, within the time given. Resolves to the number of jobs cut short. */
  close(drainMs: number): Promise<number>;
  readonly ledger: Ledger;
}

/**
 * How far the App has followed GitHub's deliveries. It is stored beside the jobs and written after them, so whatever
 * loses a job also loses the record of its delivery, and the next catch-up finds that delivery again.
 */
export interface Ledger {
  record(delivery: string): Promise<void>;
  has(delivery: string): Promise<boolean>;
  /** When the last complete catch-up began, in epoch milliseconds. */
  readCheckpoint(): Promise<number | null>;
  /** Rejects if jobs may have been lost since the checkpoint was last read. */
  writeCheckpoint(time: number): Promise<void>;
}

export interface Worker {
  readonly concurrency: number;
  /** A rejection uses up one of the job's attempts, and a PermanentFailure all of them. */
  run(job: Job, lock: Lock): Promise<Postponement | null>;
  onFailure(failure: JobFailure): void;
}

export interface Lock {
  /** Renews the claim on the issue for a full term, and rejects if another worker may have taken over. */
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
