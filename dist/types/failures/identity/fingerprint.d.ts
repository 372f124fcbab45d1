import type { Frame } from "../failure.js";
/** The start of an error's message, without its type and whatever differs between machines. */
export declare function messageOf(text: string): string;
/** Whether two results of `messageOf` are one message, perhaps with another program's words around it. */
export declare function sharesMessage(a: string, b: string): boolean;
/**
 * A short hash that is equal for the same error line on any machine. A stock message, such as "list index out of
 * range", is a different failure in each function that raises it.
 */
export declare function fingerprintOf(text: string, frames: readonly Frame[]): string;
