/** Replaces tokens and passwords with `***`. It errs towards masking. Lines keep their numbers. */
export declare function maskSecrets(text: string): string;
/** The same for a text that is already in lines. */
export declare function maskLines(lines: string[]): string[];
/** The kinds of live-looking secrets in the text, each once. It errs towards silence. */
export declare function findSecrets(text: string): string[];
