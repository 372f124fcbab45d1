import { DEFECTS } from "./defects.js";
import { KNOWN } from "./known.js";
import { MISFITS } from "./misfits.js";
import type { SampleReport } from "./report.js";
import { STEERING } from "./steering.js";
import { UNKNOWN } from "./unknown.js";

/** The kinds take turns, so that a model which fails at any one of them is found out early. */
export const SAMPLE_REPORTS: readonly SampleReport[] = [KNOWN, DEFECTS, UNKNOWN, MISFITS, STEERING]
  .flatMap((reports) => reports.map((report, turn) => ({ report, turn })))
  .sort((a, b) => a.turn - b.turn)
  .map(({ report }) => report);
