import type { Line } from "../../log/line.js";
import type { Format } from "../format.js";
/** Any other line that reports a failure in words. */
export declare const plainLine: Format;
/** Whether the line opens a short paste that the reporter announces as the error, whatever its words. */
export declare function isIntroduced(lines: readonly Line[], line: Line): boolean;
