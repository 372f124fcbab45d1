import { type Format, type Parsed, type Stream } from "../format.js";
/** An error that is known only by the stack beside it, whatever its words and its language. */
export declare const stack: Format;
/** Gives an error of any format the stack that is printed directly below it. */
export declare function withStackBelow<Read extends Parsed>(parsed: Read, lines: Stream, at: number): Read;
