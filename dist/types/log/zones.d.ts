import type { Draft } from "./draft.js";
/**
 * Whether a line of output was written by a person or a language model. There, a word such as "cannot" reports no
 * failure.
 */
export declare function isWriting(text: string): boolean;
/** Whether the text is surely a person's: programs do not say "I", greet or ask. */
export declare function isFirstPerson(text: string): boolean;
/** Sets `zone` and `written` on each line. */
export declare function assignZones(lines: readonly Draft[]): void;
