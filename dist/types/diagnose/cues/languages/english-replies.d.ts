import type { Language } from "../language.js";
/** The English phrases with which a reporter answers the bot's advice. */
export declare const ENGLISH_REPLIES: Language;
