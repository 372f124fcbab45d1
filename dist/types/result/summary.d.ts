import type { Frame } from "../failures/failure.js";
import type { Result } from "./result.js";
/** The whole diagnosis as Markdown, for a job summary. Report text in it stays text. */
export declare function renderSummary(result: Result): string;
export declare function frameLine({ file, line, function: name }: Frame): string;
