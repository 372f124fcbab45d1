export declare const MASK = "***";
/** Replaces anything that may be a token or a password with `***`. Every line keeps its number. */
export declare function maskSecrets(text: string): string;
/** The same for lines that hold no line feed. If none has a secret, it returns the array that it was given. */
export declare function maskLines(lines: string[]): string[];
/** The kinds of credential in the text that look real, each once, such as "GitHub token". */
export declare function findSecrets(text: string): string[];
