import type { Catalog } from "./catalog.js";
/** A signature's `ask`: a question for the reporter. */
export interface Question {
    /** Markdown. */
    readonly text: string;
    /** Null if the signature has no `answeredBy`. Any reply then counts as the answer. */
    readonly isAnsweredBy: ((lines: readonly string[]) => boolean) | null;
}
/** The `ask` of the signature `explainedBy`, or else of the best signature of kind `question` that matches the line. */
export declare function questionOn(catalog: Catalog, line: string, explainedBy: string | undefined): Question | null;
