import type { Line } from "../log/line.js";
import type { Exception, Frame } from "./failure.js";
/** How plainly a format's own syntax says that something failed. */
export type Evidence = 
/** An exception, assertion, panic or compiler error. */
"report"
/** A line that calls itself an error. */
 | "error"
/** A line that says something could not be done. */
 | "complaint"
/** A process died, with no word of why. */
 | "crash"
/** Error text inside a sentence, or announced by one. */
 | "quote"
/** A line that sounds like trouble, and counts only just before a crash or a wrapper. */
 | "hint"
/** Frames without an error line. */
 | "fragment" | "warning";
/** One appearance of an error in the log, as a parser read it. */
export interface Sighting {
    readonly root: Line;
    readonly evidence: Evidence;
    readonly exception?: Exception;
    /** Outermost first. */
    readonly frames?: readonly Frame[];
    /** Whether the trace runs from its head to its error. */
    readonly whole?: boolean;
    /** The first line, where that is not the root. */
    readonly first?: Line;
    /** The lines that the parser accounts for besides the root. No other parser sees them. */
    readonly claimed?: readonly Line[];
    /** Lines that may go on with the message. */
    readonly message?: readonly Line[];
    /** How it is chained to the process's sighting before it. */
    readonly link?: Link;
}
export type Link = 
/** It was raised from the one before. */
"raised-from"
/** It was raised while the one before was being handled. */
 | "while-handling"
/** It caused the one before. */
 | "cause-of";
/** One small parser. It is offered the lines of one process, at each position that no parser has claimed. */
export interface Format {
    readonly name: string;
    /** It is offered only lines that hold one of these. `^` marks the start of the line. */
    readonly words: readonly string[];
    read(lines: readonly Line[], at: number, line: Line): Sighting | null;
}
/** Keeps both ends of an endless trace: the outermost frames say who ran, the innermost who raised. */
export declare function boundFrames(frames: readonly Frame[]): readonly Frame[];
/** The lines after position `at`, up to `most` of them and no further than the same paste. */
export declare function following(lines: readonly Line[], at: number, most: number): Line[];
export interface Stack {
    /** Outermost first. */
    readonly frames: Frame[];
    readonly claimed: Line[];
}
/** Reads a stack printed innermost first after position `at`, allowing `gap` other lines before and between frames. */
export declare function readStack(lines: readonly Line[], at: number, gap: number, frameOf: (text: string, before: string) => Frame | null): Stack;
export declare function frameAt(file: string | undefined, line: string | undefined, name: string | undefined): Frame;
