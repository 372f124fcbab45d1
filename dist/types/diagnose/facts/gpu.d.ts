import type { Found } from "./found.js";
export declare const ANY_GPU: RegExp;
/** The GPU that a piece of free text names. */
export declare function readGpu(text: string): Found;
export declare function computeCapabilityOf(gpu: string): string | undefined;
