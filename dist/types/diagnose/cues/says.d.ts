import type { Language, Meaning, Phrase } from "./language.js";
export declare const LANGUAGES: readonly Language[];
export declare function holdsPhrase(text: string, phrase: Phrase): boolean;
/** Whether the text says this, in any language. */
export declare function says(text: string, meaning: Meaning): boolean;
/**
 * Makes a function that lists which of `meanings` a text `says`. One pass over the text shows which phrases have their
 * literal words in it, and only those are tried. That takes less than half as long as trying every phrase.
 */
export declare function createMeaningFinder<Some extends Meaning>(meanings: readonly Some[]): (text: string) => Some[];
/** The text after the last place that says this, or all of it if none does. */
export declare function after(text: string, meaning: Meaning): string;
/** The text without the places that say this. */
export declare function without(text: string, meaning: Meaning): string;
