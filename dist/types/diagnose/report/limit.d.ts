import type { Report } from "../diagnosis.js";
/** For all the files of an issue together. GitHub keeps bodies and replies short itself. */
export declare const MAX_ATTACHED: number;
/** The report with as much of its files as is read, earliest first, and with the rest listed as unread. */
export declare function withinLimit(report: Report): Report;
