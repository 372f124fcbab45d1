import type { Cue } from "../cues/cue.js";
import type { Examination, Opening } from "../examine.js";
import type { MatchedFailure } from "../finding.js";
import { type Features, probability, type Weights } from "./linear-model.js";
import { isSign } from "./signs.js";

/** What bears on the blame for every failure of a report. */
export interface BlameContext extends Pick<Examination, "opening" | "facts"> {
  readonly weights: Weights;
  /** The cues of the opening, and of the replies that count so far. */
  readonly cues: readonly Cue[];
  /** The reporter has found the cause already, and so needs no troubleshooting. */
  readonly traced: boolean;
  /** A maintainer has asked for advice with `/triage`. */
  readonly adviceRequested: boolean;
}

/** From this estimate on, a report counts as traced by its wording alone. */
const TRACED_FROM = 0.45;

/** Whether the reporter plainly says that they have traced the failure. */
export function saysTraced(cues: readonly Cue[]): boolean {
  return cues.includes("names-the-fault") || cues.includes("own-ci");
}

/** Whether a reply confirms the advice, in words or with the output of its check. */
export function isConfirmed(cues: readonly Cue[]): boolean {
  return cues.includes("fix-confirmed") || cues.includes("check-confirms");
}

export function featuresOf(failure: MatchedFailure | undefined, opening: Opening, cues: readonly Cue[]): Features {
  const traits = failure?.traits ?? [];
  // A `certain` signature holds whoever pasted its line, so it does not matter that they are a contributor.
  const ofReporter = opening.signs.filter((sign) => sign !== "by-contributor" || !traits.includes("certain"));
  return { signs: [...traits, ...ofReporter, ...cues].filter(isSign), title: opening.title, prose: opening.prose };
}

export function blameContext(examination: Examination, weights: Weights, replyCues: readonly Cue[]): BlameContext {
  const { opening, facts, reported, report } = examination;
  const cues = [...new Set([...opening.cues, ...replyCues])];
  const traced =
    saysTraced(cues) || probability(weights.traced, featuresOf(reported[0], opening, opening.cues)) >= TRACED_FROM;
  return { weights, opening, facts, cues, traced, adviceRequested: report.adviceRequested ?? false };
}
