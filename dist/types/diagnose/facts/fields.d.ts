import type { Line } from "../../log/line.js";
import { type Found, type Source } from "./found.js";
export declare function readTorchBuild(value: string): Found;
/** Facts from the labelled fields of environment dumps and issue forms. */
export declare function readFields(lines: readonly Line[]): Source;
