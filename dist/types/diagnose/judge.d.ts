import type { Weights } from "./blame/linear-model.js";
import { type Answer } from "./consultation/answer.js";
import type { Consultant } from "./consultation/consultation.js";
import type { Diagnosis } from "./diagnosis.js";
import type { Examination } from "./examine.js";
import { type Judged } from "./judge-failures.js";
export interface Judgement extends Judged, Pick<Diagnosis, "turn" | "secondRemedy"> {
    /** The reporter has replied to the advice, and their last reply does not plainly confirm it. */
    readonly unconfirmed: boolean;
    /** The model's answer about the report itself. */
    readonly answer: Answer | undefined;
}
export declare function judge(examination: Examination, weights: Weights, consultant?: Consultant): Judgement;
