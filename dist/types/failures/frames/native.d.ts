import type { Frame } from "../failure.js";
/** A frame of compiled code, as debuggers, sanitizers, crash handlers and the crash reports of Apple and Android print it. */
export declare function nativeFrameOf(text: string): Frame | null;
