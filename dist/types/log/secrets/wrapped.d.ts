import { type Finder, type Secret } from "./secret.js";
/** The text on both sides of a line break, without the break and its margins. */
export interface Rejoined {
    readonly text: string;
    /** Where the break was in `text`. */
    readonly joint: number;
    /** Where the first line ends, and the second starts, in the whole text. */
    readonly firstEnd: number;
    readonly secondStart: number;
    /** The last characters of the first line. */
    readonly lastWord: string;
}
/** Rejoins the text at each line break that may lie inside a secret, because the next line starts like a key. */
export declare function rejoinedLines(text: string): Generator<Rejoined>;
/** The secrets that cross the line break, each as two halves, so that the margins between them stay. */
export declare function halvesOf({ text, joint, firstEnd, secondStart }: Rejoined, find: Finder): Generator<Secret>;
