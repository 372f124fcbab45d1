import type { Line } from "../log/line.js";
export interface Frame {
    /** A source file, shared library or class, as printed. */
    readonly file: string;
    readonly line: number | null;
    readonly function: string | null;
}
export interface Exception {
    readonly type: string;
    readonly message: string;
    /** The exception that this one was raised from, where the trace shows one. */
    readonly cause?: Exception;
}
/** The log that holds the cause of a wrapper, which the bot may ask for. */
export type MissingLog = "earlier-log" | "server-log" | "nccl-debug";
/** What the catalogue knows of one line's text, whatever surrounds it. */
export type Recognition = {
    readonly role: "fault";
    readonly specific: boolean;
} | {
    readonly role: "wrapper";
    readonly missing: MissingLog;
} | {
    readonly role: "harmless";
};
export type Recognise = (text: string) => Recognition | null;
/** How far a failure's root line can be trusted to be its cause. */
export type EvidenceKind = 
/** Program output that reports a failure. */
"cause"
/** Error text quoted in a sentence or the title. */
 | "quoted"
/** It only says that something else failed, and that was not pasted. */
 | "wrapper"
/** Frames with no error line: the paste stops short. */
 | "fragment"
/** A warning or harmless line, reported only because nothing else failed. */
 | "warning";
export interface Failure {
    readonly root: Line;
    readonly standing: EvidenceKind;
    /** Set when the cause is in a log that was not pasted. */
    readonly missing: MissingLog | null;
    /** The name of the format that read it, such as `python` or `compiler`. */
    readonly format: string;
    readonly exception: Exception | null;
    /** Outermost first. An error line without frames takes those of the traceback that it caused. */
    readonly frames: readonly Frame[];
    /** Whether a trace of this failure, or of a consequence, was pasted from its head to its error. */
    readonly whole: boolean;
    /** The frames of the failures that follow from this one. */
    readonly consequenceFrames: readonly Frame[];
    /** The distinct error lines that follow from this one, in log order. */
    readonly consequences: readonly string[];
    /**
     * The lines around the root, for signatures' conditions: its heading, the rest of its message, its consequences and
     * its neighbours.
     */
    readonly nearby: readonly string[];
    /** How often it was seen, across ranks and runs. */
    readonly count: number;
    /** Equal for the same failure on any machine. */
    readonly fingerprint: string;
}
