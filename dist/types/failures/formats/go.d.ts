import type { Format } from "../format.js";
export declare const go: Format;
