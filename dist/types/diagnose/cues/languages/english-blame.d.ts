import type { Language } from "../language.js";
/** The English phrases that bear on whose fault a failure is. */
export declare const ENGLISH_BLAME: Language;
