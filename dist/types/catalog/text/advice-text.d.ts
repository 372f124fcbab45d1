export declare function codeSpansIn(markdown: string): string[];
export declare function sentencesIn(markdown: string): string[];
export declare function keepSentences(markdown: string, isKept: (sentence: string) => boolean): string;
/** Leaves out each parenthesis that fails the test, and then each sentence that still fails it. */
export declare function keepParts(markdown: string, isKept: (part: string) => boolean): string;
export declare function commandsIn(check: string): string[];
/** The check with only the commands that pass the test, or null if none does. */
export declare function keepCommands(check: string | null, isKept: (command: string) => boolean): string | null;
