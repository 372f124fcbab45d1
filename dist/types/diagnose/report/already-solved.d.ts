import type { Failure } from "../../failures/failure.js";
import type { Line } from "../../log/line.js";
/** Leaves out what the reporter says is past, provided that another cause is pasted. */
export declare function withoutAlreadySolved(failures: readonly Failure[], lines: readonly Line[]): readonly Failure[];
