/** The weight of a word that is too rare to be in word-weights.json, such as the name of a function. */
export declare const RARE = 10;
/** Words of this weight or less, such as "the" and "failed", tell no failure from another. */
export declare const COMMON = 3;
/** An error line states its point early. Past this it is mostly advice and lists. */
export declare const MAX_LINE_LENGTH = 500;
export declare const OPAQUE: RegExp;
/** How much it says that two error lines share a word: 3 for "the", and up to `RARE`. */
export declare function weightOf(word: string): number;
export declare function weigh(words: readonly string[]): number;
export declare function fileName(path: string): string;
/** An error line's message: the `gist`, which is the sentence that states the error, and the `rest` that follows it. */
export declare function splitMessage(line: string): {
    gist: string;
    rest: string;
};
/** The text without its hosts, paths and numbered fields, which differ between machines and runs. */
export declare function withoutLocalDetails(text: string, keepsFileNames?: boolean): string;
/** The distinct words of a text in lower case, without local details and numbers. */
export declare function wordsOf(text: string): string[];
/** As `wordsOf`, but with repeats, and without the names of data files, which in docs are only examples. */
export declare function wordSequence(text: string): string[];
