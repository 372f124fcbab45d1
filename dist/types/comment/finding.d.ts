import type { Explanation } from "../catalog/explanation.js";
import type { Finding } from "../diagnose/diagnosis.js";
type Quoted = Pick<Finding, "source" | "rootCause" | "count">;
/** The labels of a finding's parts. A quote of the bot is known by them too. */
export declare const HEADINGS: {
    readonly likely: "Likely cause";
    readonly possible: "Possible cause";
    readonly earlier: "Earlier guess";
    readonly upstream: "Known upstream bug";
    readonly fixed: "Already fixed";
    readonly check: "Check";
    readonly fix: "Fix";
    readonly attempt: "Worth trying";
    readonly workaround: "Workaround";
};
/** The root cause as a block, and where it was found. */
export declare function quote(finding: Quoted): string;
export declare function place({ source, rootCause }: Quoted): string;
/** How a finding is put: as the cause, as a lead, or as what the bot said before a reply overtook it. */
export type Certainty = "sure" | "lead" | "earlier";
/** The headline, the quoted line, the cause, the check and the fix. */
export declare function explain(finding: Finding, explanation: Explanation, certainty: Certainty, prefix?: string): string;
/** A failure with no signature whose trace never enters the project. */
export declare function redirect(finding: Finding, project: string, prefix?: string): string;
export declare function link(url: string): string;
export {};
