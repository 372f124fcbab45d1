import type { Facts } from "../../catalog/facts.js";
import type { Line } from "../../log/line.js";
/** What the lines show of the machine that fails. A fact that they disagree on is left out, unless the log decides it. */
export declare function readFacts(all: readonly Line[]): Facts;
