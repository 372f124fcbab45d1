import type { Catalog } from "../catalog/catalog.js";
import type { Explanation, Match } from "../catalog/explanation.js";
import type { Facts } from "../catalog/facts.js";
import { type Question } from "../catalog/question.js";
import { type Trait } from "./blame/traits.js";
import { type Assessment, type Finding, type Project } from "./diagnosis.js";
import { type Ownership } from "./ownership/ownership.js";
import { type PostedFailure } from "./report/posts.js";
/** A failure with its secrets masked, its signature and whose code it ran through. No cue changes these. */
export interface MatchedFailure extends PostedFailure, Match, Ownership {
    readonly traits: readonly Trait[];
    readonly question: Question | null;
    /** A match in a feature request. Results show it, but the failure is judged as if nothing had matched. */
    readonly unusedMatch: Explanation | null;
}
/** In a request for something new, a failure is neither advised on nor sent upstream. */
export declare function matchPosted(posted: PostedFailure, catalog: Catalog, { project, facts, isFeatureRequest }: {
    project: Project;
    facts: Facts;
    isFeatureRequest: boolean;
}): MatchedFailure;
export declare function toFinding(failure: MatchedFailure, assessment: Assessment): Finding;
