import type { BatchModel } from "../../model/batch.js";
import type { Terminal } from "../../terminal/terminal.js";

/** One run of `scan`. */
export interface Scan {
  readonly terminal: Terminal;
  /** Aborted by Ctrl-C. */
  readonly signal: AbortSignal;
  /** Sentences for the end of the report, such as how many rows were left out. Each stage adds its own. */
  readonly notes: string[];
  readonly model: BatchModel | undefined;
}
