import type { Block } from "./block.js";
export declare function readMarkdown(page: string): Block[];
