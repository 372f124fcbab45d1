import type { Block } from "./block.js";
export declare function readRestructuredText(page: string): Block[];
