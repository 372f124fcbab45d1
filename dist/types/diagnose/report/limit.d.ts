import type { Report } from "../diagnosis.js";
/** The most characters that are read of all the files of an issue together. GitHub limits bodies and replies itself. */
export declare const MAX_ATTACHED: number;
/** Cuts the report's files down to `MAX_ATTACHED`, earliest first, and lists what was left out as unread. */
export declare function withinLimit(report: Report): Report;
