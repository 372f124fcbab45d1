import type { Frame } from "../failure.js";
/** The start of an error's message, without its type and whatever differs between machines. */
export declare function messageOf(text: string): string;
/** Whether two gists are one message, perhaps with another program's words around it. */
export declare function sharesMessage(a: string, b: string): boolean;
export interface Identity {
    readonly fingerprint: string;
    readonly distinctive: boolean;
}
export declare function identify(text: string, frames: readonly Frame[]): Identity;
