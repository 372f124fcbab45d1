import type { Catalog } from "../catalog/catalog.js";
import type { Explanation, Match } from "../catalog/explanation.js";
import type { Facts } from "../catalog/facts.js";
import { matchFailure, NO_MATCH } from "../catalog/match.js";
import { type Question, questionOn } from "../catalog/question.js";
import { likenessOf } from "../failures/identity/likeness.js";
import { type Trait, traitsOf } from "./blame/traits.js";
import { type Assessment, type Finding, isBlame, type Project } from "./diagnosis.js";
import { type Ownership, ownershipOf } from "./ownership/ownership.js";
import { maskFailure } from "./report/mask.js";
import { type PostedFailure, showsCause } from "./report/posts.js";

const MAX_ROOT_LENGTH = 1000;
const HALF_A_CHARACTER = /[\uD800-\uDBFF]$/;

function cut(text: string): string {
  return text.length <= MAX_ROOT_LENGTH ? text : `${text.slice(0, MAX_ROOT_LENGTH - 1).replace(HALF_A_CHARACTER, "")}…`;
}

/** A failure with its secrets masked, its signature and whose code it ran through. No cue changes these. */
export interface MatchedFailure extends PostedFailure, Match, Ownership {
  readonly traits: readonly Trait[];
  readonly question: Question | null;
  /** A match in a feature request. Results show it, but the failure is judged as if nothing had matched. */
  readonly unusedMatch: Explanation | null;
}

/** In a request for something new, a failure is neither advised on nor sent upstream. */
export function matchPosted(
  posted: PostedFailure,
  catalog: Catalog,
  { project, facts, isFeatureRequest }: { project: Project; facts: Facts; isFeatureRequest: boolean },
): MatchedFailure {
  const failure = maskFailure(posted);
  const match = showsCause(failure) ? matchFailure(catalog, failure, facts, project.name) : NO_MATCH;
  const unusedMatch = isFeatureRequest ? match.explanation : null;
  const { ownership, upstream } = ownershipOf(project, failure);
  const counted = unusedMatch ? { ...NO_MATCH, contenders: match.contenders } : match;
  const matched = { ownership, upstream: isFeatureRequest ? null : upstream, ...failure, ...counted };
  const question =
    failure.standing === "warning" ? null : questionOn(catalog, failure.root.text, match.explanation?.id);
  return { unusedMatch, question, traits: traitsOf(matched, project, facts), ...matched };
}

export function toFinding(failure: MatchedFailure, assessment: Assessment): Finding {
  const { verdict, band } = assessment;
  const { contenders } = failure;
  const explanation = failure.explanation ?? failure.unusedMatch;
  const rootCause = { line: failure.root.number, text: cut(failure.root.text) };
  return {
    rootCause,
    signature: explanation?.id ?? null,
    source: failure.source,
    later: failure.later,
    exception: failure.exception,
    frames: failure.frames,
    fingerprint: failure.fingerprint,
    distinctive: likenessOf({ rootCause, frames: failure.frames, standing: failure.standing, explanation }) !== null,
    standing: failure.standing,
    count: failure.count,
    consequences: failure.consequences.map(cut),
    blamed: band === "sure" || isBlame(verdict),
    explanation,
    ...assessment,
    ownership: failure.ownership,
    upstream: verdict === "upstream" ? failure.upstream : null,
    contenders,
  };
}
