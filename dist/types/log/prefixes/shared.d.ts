import { type Draft } from "../draft.js";
/** Takes off the prefixes that a block's lines share. Returns whether there were any. */
export declare function dropSharedPrefixes(block: readonly Draft[]): boolean;
