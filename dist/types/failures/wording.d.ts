import type { Line } from "../log/line.js";
/** Whether the line calls itself an error, or holds one of the system's own error texts. */
export declare function isLabelledError(text: string): boolean;
/** Whether the line says that something could not be done, or was not as expected. */
export declare function complains(text: string): boolean;
/** Whether the line has a word of trouble that healthy output has too, such as "missing". */
export declare function hintsAtTrouble(text: string): boolean;
export declare function soundsLikeTrouble(text: string): boolean;
/** Whether the program says that it carries on. */
export declare function goesOn(text: string): boolean;
/** Whether the program says what it must do without. Unlike `goesOn`, this can also be the last thing that it says. */
export declare function doesWithout(text: string): boolean;
/**
 * Whether the line says what failed and leaves out why. The title of a box is taken to say what failed, and so is the
 * last clause of a line that ends in a colon.
 */
export declare function givesNoReason(text: string, isBoxed?: boolean): boolean;
/** Whether the line only announces an error, so that whatever stands below it is the message. */
export declare function isEmptyHeading(text: string): boolean;
/** Whether a cause says too little to be understood alone, as "timed out" or "Permission denied (os error 13)" does. */
export declare function lacksSubject(text: string): boolean;
export declare function isHealthy({ level }: Line): boolean;
export declare function isLoggedAsError({ level }: Line): boolean;
/** Whether the line was logged below error level. NCCL has no higher level than WARN. */
export declare function isBelowErrorLevel({ text, level }: Pick<Line, "text" | "level">): boolean;
/** Whether the line is a warning by its level, by its label, or because the program says that it carries on. */
export declare function isWarning(text: string, level: Line["level"]): boolean;
