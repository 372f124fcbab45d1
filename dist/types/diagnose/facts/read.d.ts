import type { Facts } from "../../catalog/facts.js";
import type { Line } from "../../log/line.js";
/** What the lines show of the reporter's machine. Where sources disagree, the more deliberate one wins. */
export declare function readFacts(lines: readonly Line[]): Facts;
