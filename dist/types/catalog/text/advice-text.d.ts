export declare function codeSpansIn(markdown: string): string[];
export declare function keepSentences(markdown: string, isKept: (sentence: string) => boolean): string;
export declare function commandsIn(check: string): string[];
/** Null when none is left. */
export declare function keepCommands(check: string | null, isKept: (command: string) => boolean): string | null;
