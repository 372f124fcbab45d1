// How sure the bot is that one failure is the reporter's set-up.
import type { Explanation } from "../../catalog/explanation.js";
import { isOlderRelease } from "../../catalog/versions.js";
import { because, type Reason } from "../../reasons/reason.js";
import type { Cue } from "../cues/cue.js";
import type { Consultation, Finding, Thresholds } from "../diagnosis.js";
import type { Examination, Opening } from "../examine.js";
import type { MatchedFailure } from "../finding.js";
import { showsCause } from "../report/posts.js";
import { isDeclaredSure, outweighingCues } from "./declared.js";
import { type Features, probability, type Weights } from "./estimate.js";
import { isSign, pointsAtProject } from "./signs.js";
import { vetoesOf } from "./vetoes.js";

export type Assessment = Pick<Finding, "estimate" | "band" | "closable" | "blockers">;

/** What bears on every failure of a report. */
export interface BlameContext extends Pick<Examination, "opening" | "facts"> {
  readonly weights: Weights;
  readonly cues: readonly Cue[];
  readonly traced: boolean;
  readonly adviceRequested: boolean;
  readonly consultation?: Consultation | undefined;
}

/** Set on repositories that the fit left out; docs/accuracy.md has the figures. No estimate labels without a signature. */
export const THRESHOLDS: Thresholds = { lead: 0.55, blame: 0.8, close: 0.82, label: Number.POSITIVE_INFINITY };

/** For what is not estimated but declared or confirmed. */
const SURE = 0.99;
const UNSURE = 0.6;
const REGRESSION_CUES: readonly Cue[] = ["last-good-version", "worked-before"];

export function featuresOf(failure: MatchedFailure | undefined, opening: Opening, cues: readonly Cue[]): Features {
  const { title, prose } = opening;
  // A line that settles the matter does so whoever pasted it.
  const ofReporter = opening.signs.filter((sign) => sign !== "by-contributor" || !failure?.traits.includes("certain"));
  const signs = [...(failure?.traits ?? []), ...ofReporter, ...cues].filter(isSign);
  return { signs, signatures: failure?.explanation ? [failure.explanation.id] : [], title, prose };
}

export function isConfirmed(cues: readonly Cue[]): boolean {
  return cues.includes("fix-confirmed") || cues.includes("check-confirms");
}

function graded(estimate: number, { lead, blame, close, label }: Thresholds, failure: MatchedFailure): Assessment {
  const { explanation } = failure;
  const isSure = explanation ? estimate >= blame : estimate >= label && showsCause(failure);
  const band = isSure ? "sure" : explanation && estimate >= lead ? "lead" : "silent";
  return { estimate, band, closable: isSure && estimate >= close && explanation?.closable === true, blockers: [] };
}

/** A known bug is a bug whichever version, image or model shows it, so only its own conditions count. */
function assessKnownBug(failure: MatchedFailure, explanation: Explanation, { cues, facts }: BlameContext): Assessment {
  const { kind, confidence, support, doubts, fixedIn } = explanation;
  const isBorneOut = confidence !== "possible" || support.length > 0 || isConfirmed(cues);
  const assessment = graded(isBorneOut && doubts.length === 0 ? SURE : UNSURE, THRESHOLDS, failure);
  // Otherwise the reporter may have the fix already, and the bug be back.
  const needsUpgrade =
    isOlderRelease(facts.project, fixedIn ?? "") && !REGRESSION_CUES.some((cue) => cues.includes(cue));
  return {
    ...assessment,
    closable: assessment.closable && (kind !== "fixed" || needsUpgrade),
    blockers: worded(doubts),
  };
}

function worded(doubts: readonly string[]): Reason[] {
  return doubts.map((text) => because("signature-says", { text }));
}

function estimated(failure: MatchedFailure, { weights, opening, cues, consultation }: BlameContext): Assessment {
  const { explanation, own } = failure;
  if (explanation && isConfirmed(cues)) return graded(SURE, THRESHOLDS, failure);
  const declared = own && explanation && (isDeclaredSure(explanation, cues) ? SURE : UNSURE);
  const estimate = declared || probability(weights.setUp, featuresOf(failure, opening, cues));
  const builtin = graded(estimate, THRESHOLDS, failure);
  const unaided = { ...builtin, closable: builtin.closable && !cues.some((cue) => pointsAtProject(cue)) };
  if (!consultation || (own && explanation?.confidence === "certain")) return unaided;
  const advised = graded(consultation.opinion.setUp, consultation.thresholds, failure);
  if (!consultation.withholdOnly) return advised;
  const lower = advised.band === "sure" || unaided.band === "silent" ? unaided : advised;
  return { ...lower, closable: advised.closable && unaided.closable };
}

function assessUnasked(failure: MatchedFailure, context: BlameContext): Assessment {
  const { explanation, own } = failure;
  if ((explanation?.kind === "upstream" || explanation?.kind === "fixed") && explanation.fix !== "" && !failure.quiet)
    return assessKnownBug(failure, explanation, context);
  const assessment = estimated(failure, context);
  const vetoes = vetoesOf(failure, context);
  const doubts = worded(explanation?.doubts ?? []);
  const isOpen = explanation && vetoes.length === 0 && !isConfirmed(context.cues);
  // Where no release is named, either the machine or the project may be what changed.
  const changed = context.cues.filter((cue) => cue === "worked-before");
  const cues = isOpen ? new Set([...changed, ...(own ? outweighingCues(explanation, context.cues) : [])]) : [];
  const blockers = [...vetoes, ...doubts, ...[...cues].map((cue) => because(cue))];
  if (blockers.length === 0) return assessment;
  // A cue, or a doubt that a maintainer wrote, blocks blame and leaves a lead.
  const isSilent = vetoes.length > 0 || (doubts.length > 0 && !own) || assessment.band === "silent";
  return { ...assessment, band: isSilent ? "silent" : "lead", closable: false, blockers };
}

export function assess(failure: MatchedFailure, context: BlameContext): Assessment {
  const assessment = assessUnasked(failure, context);
  const isOffered = context.adviceRequested && failure.explanation?.fix && assessment.blockers.length === 0;
  return isOffered && assessment.band === "silent" ? { ...assessment, band: "lead" } : assessment;
}
