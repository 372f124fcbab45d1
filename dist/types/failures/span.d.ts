import type { Line } from "../log/line.js";
import type { Recognise } from "./failure.js";
interface Span {
    readonly start: number;
    readonly text: string;
}
/**
 * The line with only its error text. If the catalogue knows the fault in the whole line, the cut must keep it known.
 * Where no cut is safe, the whole line stays.
 */
export declare function errorSpan(line: Line, recognise: Recognise): Line;
/** The outermost quotations of a sentence. Errors quote names themselves, so the same marks may nest. */
export declare function quotationsIn(sentence: string): Span[];
/** Whether a line that passed for output is a sentence with an error in it. Sentences in other languages often pass. */
export declare function isSentenceAroundError({ text, written }: Line): boolean;
export {};
