import type { Explanation } from "../../catalog/explanation.js";
import type { Finding } from "../diagnosis.js";
import type { MatchedFailure } from "../finding.js";
import { type BlameContext } from "./context.js";
type Verdict = Finding["verdict"];
/** The verdict of a signature that is blamed. Running a release with a bug that is since fixed counts as usage. */
export declare function verdictOfKind({ kind }: Explanation): Verdict;
/**
 * Whether a trace through other people's packages is enough to send the reporter there. People paste part of a trace,
 * and the project may have passed the bad value. So the title must name that package, or the report must never speak
 * of the project at all.
 */
export declare function isUpstream({ upstream, explanation, missing }: MatchedFailure, { opening }: BlameContext): boolean;
export declare function verdictOf(failure: MatchedFailure, { estimate, band, blockers }: Pick<Finding, "estimate" | "band" | "blockers">, context: BlameContext): Verdict;
export {};
