export type Level = "debug" | "info" | "warning" | "error" | "fatal";
/** What a line is to the person who wrote the report. */
export type Zone = 
/** Printed by a program. */
"output"
/** The reporter's own words. */
 | "prose"
/** Source code, or a command that the reporter ran. */
 | "code"
/** An environment dump, such as `collect_env` or `pip list`. */
 | "environment"
/** Headings, check boxes and comments of the issue template. */
 | "template";
export interface Line {
    /** The position in `Log.lines`. */
    readonly index: number;
    /** The 1-based line of the original text. Lines unfolded from one pasted line share it. */
    readonly number: number;
    /** Without colour, quoting, log prefixes or surrounding white space. Never empty. */
    readonly text: string;
    readonly level: Level | null;
    /** The rank, worker or container that printed the line; empty where the log does not say. */
    readonly process: string;
    /** The source file that a logger's prefix names, such as `rdma_context.cpp`; empty where there is none. */
    readonly origin: string;
    readonly zone: Zone;
    /**
     * Whether the reporter may have written it. True for prose, and for unfenced output that shows no sign of being
     * printed.
     */
    readonly written: boolean;
    /** Whether a prefix, a record or a box was taken off it, which shows that a program printed it. */
    readonly prefixed: boolean;
    /** How far its text is indented, not counting prefixes. */
    readonly indent: number;
    /** Whether it stands inside a drawn box. */
    readonly boxed: boolean;
    readonly fenced: boolean;
    /** Whether it stands in a block quote. */
    readonly quoted: boolean;
    /** The number of the paste that the line belongs to. It grows at each fence and Markdown heading. */
    readonly block: number;
}
export interface Log {
    readonly lines: readonly Line[];
    /** What a limit kept from being read, in words; null when all was read. */
    readonly unread: string | null;
    /** False where the whole text was searched for secrets, and had none. */
    readonly mayHoldSecrets: boolean;
}
