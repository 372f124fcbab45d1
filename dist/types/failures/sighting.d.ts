import type { Line } from "../log/line.js";
import type { Exception, Frame, Recognition } from "./failure.js";
/** How much an error says about why things failed, from most to least. docs/formats.md defines each. */
export declare const GRADES: readonly ["cause", "error", "crash", "complaint", "quote", "wrapper", "fragment", "warning", "hint"];
export type Grade = (typeof GRADES)[number];
/** One appearance of an error in the log. A failure is made of all the sightings that repeat it or follow from it. */
export interface Sighting {
    readonly root: Line;
    /** The parser gives the first grade. The catalogue and the rest of the log may then raise or lower it. */
    grade: Grade;
    readonly known: Recognition | null;
    readonly format: string;
    readonly exception: Exception | undefined;
    /** Outermost first. */
    readonly frames: readonly Frame[];
    /** Whether the trace runs from its head to its error. */
    readonly whole: boolean;
    /** The first line of its traceback or block, or else the root. */
    readonly first: Line;
    /** The lines below the root that may belong to its message. */
    readonly message: readonly Line[];
    /** How it is chained to the previous exception of its process, if it is. */
    readonly link: "raised-from" | "while-handling" | "cause-of" | undefined;
    /** Itself and the errors tied to it by the log's own syntax, such as `Caused by`, the innermost cause first. */
    readonly chain: Sighting[];
    /** Computed on demand by `messageKeyOf`, as most sightings are never compared. */
    messageKey: string | null;
}
/** The message without whatever differs between ranks and runs. */
export declare function messageKeyOf(sighting: Sighting): string;
export declare function isSame(a: Sighting, b: Sighting): boolean;
export declare function outranks(a: Grade, b: Grade): boolean;
/** Whether it has no particular format, and is a failure only by its words. */
export declare function isPlainLine({ format }: Sighting): boolean;
export declare function isKnownFault({ known }: Sighting): boolean;
/** Whether it reports something missing, as happens after the build or download that was to make it has failed. */
export declare function isMissingThing({ root }: Sighting): boolean;
