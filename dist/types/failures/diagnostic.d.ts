import type { Recognise } from "./failure.js";
import { type Format, type Parsed, type Stream } from "./format.js";
/** What a parser read, with the name of its format. */
export type Diagnostic = Parsed & {
    readonly format: string;
};
/** The diagnostic that starts at position `at`, if any. `formats` lacks those of which the log has had too many. */
export declare function readDiagnostic(stream: Stream, at: number, formats: readonly Format[], recognise: Recognise): Diagnostic | null;
