import type { Brief } from "../advice/brief.js";
export declare const BRIEF_HEADING = "**The report in brief**";
/** A line for each thing that the report shows. */
export declare function briefNote(brief: Brief): string;
