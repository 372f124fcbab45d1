import type { Language } from "../language.js";
/** The English phrases that show what kind of issue it is, and what its reporter has done so far. */
export declare const ENGLISH_REPORT: Language;
