import type { BlameContext } from "./blame/context.js";
import type { AnswerWithPolicy } from "./consultation/consultation.js";
import type { Diagnosis } from "./diagnosis.js";
import { type MatchedFailure } from "./finding.js";
export interface Judged extends Pick<Diagnosis, "findings" | "cues" | "traced" | "reasons"> {
    /** The failure that the first finding was made from. */
    readonly primary: MatchedFailure | undefined;
}
/** The model's answer, if there is one, is about the first of the failures. */
export declare function judgeFailures(failures: readonly MatchedFailure[], context: BlameContext, model?: AnswerWithPolicy): Judged;
