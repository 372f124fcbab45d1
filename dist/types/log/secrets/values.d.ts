import { type Secret } from "./secret.js";
export interface Value extends Secret {
    readonly text: string;
    /** Whether quotes, or a header's scheme such as "Bearer", show that it is a value and not a word of a sentence. */
    readonly isMarked: boolean;
}
export declare const FILE_PATH: RegExp;
/** Whether the value is empty, a placeholder, or the path of the file that holds the secret. */
export declare function isBlank(value: string): boolean;
export declare const QUOTE: RegExp;
/** The value at `index`, without its quotes. Null if it is blank, or is the code that would fetch a secret. */
export declare function readValue(text: string, index: number): Value | null;
export declare function isSentenceWord(word: string): boolean;
