// The built-in judge. It estimates the chance of a set-up fault, turns that into a band, and lets the caps lower it.
import type { Explanation } from "../../catalog/explanation.js";
import { isOlderRelease } from "../../catalog/versions.js";
import type { Assessment, Band } from "../diagnosis.js";
import type { MatchedFailure } from "../finding.js";
import { capsOn, isKnownBug, isSupported } from "./caps.js";
import { type BlameContext, featuresOf, isConfirmed } from "./context.js";
import { probability } from "./linear-model.js";
import { pointsAtProject } from "./signs.js";
import { verdictOf } from "./verdict.js";

/** The estimates from which a cause is "possible" and "likely". docs/accuracy.md has what they achieve. */
const POSSIBLE_FROM = 0.6;
const LIKELY_FROM = 0.8;

/** These stand in for the estimate where a maintainer declared the confidence, or the reporter confirmed the fault. */
const SURE = 0.99;
const UNSURE = POSSIBLE_FROM;

const BANDS_BY_STRENGTH: readonly Band[] = ["silent", "lead", "sure"];

export function lowestBand(...bands: Band[]): Band {
  return BANDS_BY_STRENGTH.find((band) => bands.includes(band)) ?? "silent";
}

export function assessBuiltIn(failure: MatchedFailure, context: BlameContext): Assessment {
  const { explanation } = failure;
  const estimate = estimateOf(failure, context);
  const caps = capsOn(failure, context);
  const band = explanation ? lowestBand(bandOf(estimate, context), ...caps.map((cap) => cap.band)) : "silent";
  const blockers = caps.map(({ reason }) => reason);
  return {
    estimate,
    band,
    closable: band === "sure" && explanation !== null && isClosable(explanation, context),
    blockers,
    verdict: verdictOf(failure, { estimate, band, blockers }, context),
    modelAdvice: null,
  };
}

function estimateOf(failure: MatchedFailure, { weights, opening, cues }: BlameContext): number {
  const { explanation, own } = failure;
  if (explanation && isConfirmed(cues)) return SURE;
  if (explanation && (own || isKnownBug(explanation))) {
    return explanation.confidence !== "possible" || isSupported(explanation, cues) ? SURE : UNSURE;
  }
  return probability(weights.setUp, featuresOf(failure, opening, cues));
}

function bandOf(estimate: number, { adviceRequested }: BlameContext): Band {
  if (estimate >= LIKELY_FROM) return "sure";
  return estimate >= POSSIBLE_FROM || adviceRequested ? "lead" : "silent";
}

function isClosable(explanation: Explanation, { cues, facts }: BlameContext): boolean {
  const { kind, closable, proven, fixedIn } = explanation;
  if (kind === "upstream") return closable;
  if (kind === "fixed") {
    // Unless the reporter's release is older than the fix, the bug may have come back.
    const isRegression = cues.includes("last-good-version") || cues.includes("worked-before");
    return closable && isOlderRelease(facts.project, fixedIn ?? "") && !isRegression;
  }
  return closable && (isConfirmed(cues) || (proven && !cues.some((cue) => pointsAtProject(cue))));
}
