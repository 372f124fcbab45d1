import type { Failure } from "../../failures/failure.js";
import type { PostedText } from "../report/posts.js";
/** Marks a line as the reporter's, so that none can pass for a part of the digest around it. */
export declare function quoted(line: string): string;
export declare function clip(text: string, length: number): string;
/** The lines of `texts`, in at most about `bytes`. The extract keeps the lines around `failures`. */
export declare function reportText(texts: readonly PostedText[], failures: readonly Failure[], bytes: number): string[];
