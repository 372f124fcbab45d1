/** Parsers and signatures see lines of at most this length; a longer one is read in pieces. */
export declare const MAX_LINE_LENGTH = 2000;
/** Splits a pasted line into the lines that were printed. Returns null if it is a single line, as most are. */
export declare function unfold(text: string): string[] | null;
