import { type BlameContext } from "../blame/context.js";
import { type Assessment, type Finding } from "../diagnosis.js";
import type { MatchedFailure } from "../finding.js";
import type { ModelAdvice } from "./answer.js";
import type { AnswerWithPolicy } from "./consultation.js";
/** What a maintainer has declared to be certain is not the model's to judge. */
export declare function outranksModel({ explanation, own }: MatchedFailure): boolean;
/** The model's own advice, if the repository lets it write and it is sure enough. */
export declare function postableAdvice({ answer, policy }: AnswerWithPolicy): ModelAdvice | null;
/**
 * Drops the model's own advice where the report shows too little for it. A warning may have stopped nothing, and an
 * error that is only quoted in a sentence supports a likely cause, but no guess.
 */
export declare function withinEvidence(model: AnswerWithPolicy, failure: MatchedFailure | undefined): AnswerWithPolicy;
export declare function assessWithModel(failure: MatchedFailure, builtIn: Assessment, context: BlameContext, model: AnswerWithPolicy): Assessment;
/** The model judged the first failure. A lesser one keeps its built-in assessment, but may not contradict the model. */
export declare function assessSecondary(builtIn: Assessment, primary: Finding, { policy }: AnswerWithPolicy): Assessment;
