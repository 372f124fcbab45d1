import type { Line } from "../../log/line.js";
import type { Found } from "./found.js";
/** What kind of machine it is, which decides the commands that can work there. */
export declare function readHost(lines: readonly Line[], hardware: readonly Found[]): Found;
