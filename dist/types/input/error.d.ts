/** A file that its author has to mend. The message is `file:line: cause`, or `file: cause` where no line is at fault. */
export declare class InputError extends Error {
    readonly name = "InputError";
    readonly file: string;
    readonly line: number | null;
    /** The message without its place. */
    readonly reason: string;
    constructor(file: string, line: number | null, reason: string);
}
/** The complaint about text that could not be decoded, as in a file that was saved in a legacy encoding. */
export declare const UNDECODED = "holds a character that could not be decoded; save the file as UTF-8";
