/**
 * How strongly a name suggests a secret.
 * - `certain`: password or api_key, which are used for nothing else.
 * - `likely`: ADMIN_PASS, --openai-key or token.
 * - `possible`: a bare key or login, which is most often a dictionary's key or a verb.
 */
export type Strength = "certain" | "likely" | "possible";
/** Where one of the words above may start. A search for these is twice as fast as one for the whole words. */
export declare const NAME_STEM: RegExp;
export interface Name {
    readonly strength: Strength;
    readonly isFlag: boolean;
    /** The word that suggests a secret, in lower case. */
    readonly word: string;
    /** The index after the name. */
    readonly end: number;
}
/** Reads the name whose last word starts at `index`. Null if there is none, or it is known to name no secret. */
export declare function readName(text: string, index: number): Name | null;
