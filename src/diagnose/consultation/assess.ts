// The model's judgement of a failure, which takes the place of the built-in judge's.
import { because, type Reason } from "../../reasons/reason.js";
import { lowestBand } from "../blame/assess.js";
import { isKnownBug, withdrawals } from "../blame/caps.js";
import { type BlameContext, isConfirmed } from "../blame/context.js";
import { isUpstream, verdictOfKind } from "../blame/verdict.js";
import { type Assessment, type Finding, isBlame } from "../diagnosis.js";
import type { MatchedFailure } from "../finding.js";
import { showsCause } from "../report/posts.js";
import type { ModelAdvice } from "./answer.js";
import type { AnswerWithPolicy } from "./consultation.js";

/** What a maintainer has declared to be certain is not the model's to judge. */
export function outranksModel({ explanation, own }: MatchedFailure): boolean {
  return explanation !== null && (isKnownBug(explanation) || (own && explanation.confidence === "certain"));
}

/** The model's own advice, if the repository lets it write and it is sure enough. */
export function postableAdvice({ answer, policy }: AnswerWithPolicy): ModelAdvice | null {
  const { advice, setUp, sure = 0 } = answer;
  const isSureEnough = setUp >= Math.max(policy.advise, policy.lead) && sure >= policy.sureToAdvise;
  return advice && policy.write && !policy.withholdOnly && isSureEnough ? advice : null;
}

/**
 * Drops the model's own advice where the report shows too little for it. A warning may have stopped nothing, and an
 * error that is only quoted in a sentence supports a likely cause, but no guess.
 */
export function withinEvidence(model: AnswerWithPolicy, failure: MatchedFailure | undefined): AnswerWithPolicy {
  const { answer, policy } = model;
  const isEnough = failure?.standing === "quoted" ? answer.setUp >= policy.blame : failure?.standing !== "warning";
  return isEnough ? model : { policy, answer: { ...answer, advice: undefined } };
}

/** Why the matched signature's advice is not posted. Empty if it is. */
function blockersOfSignature(
  failure: MatchedFailure,
  builtIn: Assessment,
  { answer, policy }: AnswerWithPolicy,
): Reason[] {
  if (failure.quiet || failure.explanation?.fix === "") return [because("no-advice")];
  if (answer.fits === false) return [because("does-not-fit")];
  if (answer.setUp < policy.lead) return [because("model-doubts")];
  if (answer.fits || builtIn.band !== "silent") return [];
  return builtIn.blockers.length > 0 ? [...builtIn.blockers] : [because("not-checked")];
}

export function assessWithModel(
  failure: MatchedFailure,
  builtIn: Assessment,
  context: BlameContext,
  model: AnswerWithPolicy,
): Assessment {
  const { explanation, own } = failure;
  const { answer, policy } = model;
  const { cues, adviceRequested } = context;
  const silent = { estimate: answer.setUp, band: "silent", closable: false, modelAdvice: null } as const;

  // Refused advice suggests that the report has steered the model, so nothing else that it said is trusted either.
  if (answer.refused) return { ...silent, blockers: [because(answer.refused)], verdict: "unknown" };

  // A repository's own signature keeps its maintainer's words.
  const writes = policy.write && !policy.withholdOnly && !own && answer.advice !== undefined;
  const modelAdvice = writes ? postableAdvice(model) : null;
  const withdrawn = withdrawals(cues);
  if (withdrawn.length > 0) return { ...silent, modelAdvice, blockers: withdrawn, verdict: builtIn.verdict };

  const objections = explanation && !modelAdvice ? blockersOfSignature(failure, builtIn, model) : [];
  if (writes && !modelAdvice && objections.length === 0) objections.push(because("model-unsure"));
  const advises = modelAdvice !== null || (explanation !== null && objections.length === 0);
  const confirmed = advises && isConfirmed(cues);
  const blames = confirmed || answer.setUp >= (explanation ? policy.blame : (policy.label ?? policy.blame));
  const isOffered = adviceRequested && answer.fits !== false && builtIn.band !== "silent";
  const band = advises ? (blames ? "sure" : "lead") : isOffered ? "lead" : "silent";

  // Without `sure`, the model has said nothing of the remedy, so only a line that proves its cause can close.
  const isRemedySure = answer.sure === undefined ? builtIn.closable : answer.sure >= policy.sureToClose;
  const mayClose = showsCause(failure) && (modelAdvice !== null || explanation?.closable === true);
  const closable = band === "sure" && mayClose && (confirmed || (answer.setUp >= policy.close && isRemedySure));

  const kind = explanation && advises && !modelAdvice ? verdictOfKind(explanation) : answer.kind;
  const verdict = band === "lead" ? "unknown" : blames ? kind : verdictIfNotBlamed(failure, context, model);
  const assessment = { estimate: answer.setUp, band, closable, blockers: objections, verdict, modelAdvice } as const;
  return policy.withholdOnly ? moreCautiousOf(assessment, builtIn) : assessment;
}

function verdictIfNotBlamed(
  failure: MatchedFailure,
  context: BlameContext,
  model: AnswerWithPolicy,
): Finding["verdict"] {
  if (model.answer.setUp > model.policy.project || failure.traits.includes("in-a-plug-in")) return "unknown";
  return isUpstream(failure, context) ? "upstream" : "project";
}

/** The built-in judge's assessment, without whatever the model would not say too. */
function moreCautiousOf(model: Assessment, builtIn: Assessment): Assessment {
  const band = lowestBand(model.band, builtIn.band);
  return {
    ...builtIn,
    band,
    estimate: band === builtIn.band ? builtIn.estimate : model.estimate,
    closable: builtIn.closable && model.closable,
    blockers: [...new Set([...builtIn.blockers, ...model.blockers])],
    verdict: isBlame(builtIn.verdict) && band !== "sure" ? "unknown" : builtIn.verdict,
  };
}

/** The model judged the first failure. A lesser one keeps its built-in assessment, but may not contradict the model. */
export function assessSecondary(builtIn: Assessment, primary: Finding, { policy }: AnswerWithPolicy): Assessment {
  const band = lowestBand(builtIn.band, primary.band);
  const contradicts = isBlame(builtIn.verdict)
    ? band !== "sure"
    : builtIn.verdict === "project" && primary.verdict !== "project" && !policy.withholdOnly;
  const verdict = contradicts ? "unknown" : builtIn.verdict;
  return { ...builtIn, band, closable: builtIn.closable && band === "sure", verdict };
}
