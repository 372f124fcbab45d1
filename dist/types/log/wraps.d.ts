export declare const MIN_TERMINAL_WIDTH = 60;
/**
 * Rejoins lines that a terminal broke at its width. The joined parts become empty strings, so that line numbers stay
 * true. A paragraph counts as wrapped if several unlike lines stop at its greatest length, or if one such break falls
 * inside a word.
 */
export declare function rejoinWraps(lines: string[]): void;
