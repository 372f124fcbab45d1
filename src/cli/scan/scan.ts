import type { ScanFormat } from "../../backlog/formats/format.js";
import type { ScannedIssue } from "../../backlog/issue.js";
import { type MeteredModel, NO_TOKENS, type Tokens } from "../../model/metered.js";
import type { Terminal } from "../../terminal/terminal.js";

export type Batches = AsyncIterable<readonly ScannedIssue[]>;

/** One run of `scan`. */
export interface Scan {
  readonly terminal: Terminal;
  /** Aborted by Ctrl-C. */
  readonly signal: AbortSignal;
  /** Sentences for the end of the report, such as how many rows were left out. Each stage adds its own. */
  readonly notes: string[];
  /** The model that advises. */
  readonly model: MeteredModel | undefined;
  /** The model of `--grade`, which may be the same one. */
  readonly grader?: MeteredModel | undefined;
  /** Takes the live record of `scan --repo`. Without it, that is not read. */
  readonly addLiveRecord?: ScanFormat["addLiveRecord"];
}

/** Runs one issue's diagnosis, and gives the tokens that it took. Only a scan that grades counts them. */
export async function withAdviceTokens<Value>(
  { model, grader }: Scan,
  work: () => Promise<Value>,
): Promise<[Value, Tokens]> {
  return model && grader ? model.measure(work) : [await work(), NO_TOKENS];
}
