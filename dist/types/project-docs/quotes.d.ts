import type { DocLink } from "../diagnose/ownership/addresses.js";
import type { ProjectDocs } from "./sections.js";
export declare const STOCK_PHRASE: RegExp;
/** The section that quotes the most of an error line, or the first of equals. Null if none quotes it. */
export declare function findQuote(docs: ProjectDocs, errorLine: string): DocLink | null;
