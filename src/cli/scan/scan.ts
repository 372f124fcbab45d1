import type { BatchModel } from "../../model/batch.js";
import type { Terminal } from "../../terminal/terminal.js";

/** One run of `scan`. */
export interface Scan {
  readonly terminal: Terminal;
  /** Aborted by Ctrl-C. */
  readonly signal: AbortSignal;
  /** What the report's reader must know about its coverage, added to as the scan goes. */
  readonly notes: string[];
  readonly model: BatchModel | undefined;
}
