import type { Assessment, Band } from "../diagnosis.js";
import type { MatchedFailure } from "../finding.js";
import { type BlameContext } from "./context.js";
export declare function lowestBand(...bands: Band[]): Band;
export declare function assessBuiltIn(failure: MatchedFailure, context: BlameContext): Assessment;
