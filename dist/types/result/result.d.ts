import type { Advice } from "../advice/advice.js";
import type { Diagnosis, Finding } from "../diagnose/diagnosis.js";
export type WordedFinding = Finding<string>;
/** What the CLI prints as JSON, and the Action gives as its `diagnosis` output. */
export interface Result extends Pick<Advice, "verdict" | "suggestClose" | "precedents" | "docs" | "components" | "owners" | "brief" | "needs" | "missing">, Pick<Diagnosis, "traced" | "facts" | "turn" | "secrets" | "unread"> {
    /** The first finding's estimate. Null if there is no finding. */
    readonly estimate: number | null;
    /** The version of the project that the reporter runs. */
    readonly version: string | null;
    /** The numbers of `precedents`. */
    readonly related: readonly number[];
    readonly labels: readonly string[];
    /** Markdown without the marker; null for silence. */
    readonly comment: string | null;
    readonly findings: readonly WordedFinding[];
    readonly reasons: readonly string[];
}
/** Puts the reasons and the comment in words. Until this step they are plain data. */
export declare function toResult(diagnosis: Diagnosis, advice: Advice): Result;
