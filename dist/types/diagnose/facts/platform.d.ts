import type { Found } from "./found.js";
export declare const ANY_PLATFORM: RegExp;
/** Reads a description of a system, such as `Ubuntu 22.04 (x86_64)` or a target triple. */
export declare function readPlatform(text: string): Found;
