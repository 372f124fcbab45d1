import type { Examination } from "../examine.js";
import type { MatchedFailure } from "../finding.js";
import type { AnswerWithPolicy } from "./consultation.js";
/** A shorter text, such as "Error", could be part of any line. */
export declare const MIN_ROOT_LENGTH = 8;
/** The report's failures, with the root cause that the model named first, and without those that only follow from it. */
export declare function withModelRoot(examination: Examination, model: AnswerWithPolicy): readonly MatchedFailure[];
