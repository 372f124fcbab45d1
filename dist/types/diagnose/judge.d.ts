import type { Weights } from "./blame/linear-model.js";
import type { AnswerLookup } from "./consultation/consultation.js";
import type { Examination } from "./examine.js";
import { type Judgement } from "./replies/rejudge.js";
export declare function judge(examination: Examination, weights: Weights, lookup?: AnswerLookup): Judgement;
