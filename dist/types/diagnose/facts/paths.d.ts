import type { Line } from "../../log/line.js";
import type { Found, Source } from "./found.js";
/** Python prints its frames' paths as the failing machine has them, so they outrank a description of another machine. */
export declare function readFramePaths(lines: readonly Line[]): Source;
/** Facts that paths and commands show. `bare` holds the lines without a logger's prefix. */
export declare function readPaths(lines: readonly Line[], bare: readonly Line[]): Found;
