import { because, type Reason } from "../../reasons/reason.js";
import type { Consultation, Finding } from "../diagnosis.js";
import type { MatchedFailure } from "../finding.js";
import { type BlameContext, featuresOf, isConfirmed } from "./assess.js";
import { groupWeight, weightOf } from "./estimate.js";
import { isSign } from "./signs.js";

/** In log-odds. Less than this moves an estimate by a few points. */
const WORTH_NAMING = 0.25;
const MAX_NAMED = 3;

function matchReasons({ explanation, blamed, blockers }: Finding): Reason[] {
  if (explanation === null) return [];
  const { id, kind, confidence, support } = explanation;
  const match = because("matches", { id, kind, confidence });
  if (blockers.length > 0) return [because("blocked", { match, blockers: [...blockers] })];
  return [match, ...(blamed ? support : []).map((text) => because("borne-out", { support: text }))];
}

function traceReason({ standing, ownership, upstream, explanation }: Finding): Reason {
  if (standing === "warning") return because("only-a-warning");
  if (standing === "wrapper") return because("only-a-wrapper");
  if (ownership === "project") return because("through-project");
  if (upstream !== null) return because("upstream-trace", { name: upstream.package });
  if (ownership === "foreign") return because("foreign-trace");
  return because(explanation === null ? "nothing-known" : "no-trace");
}

function weighedMost(failure: MatchedFailure, { weights: { setUp: model }, opening, cues }: BlameContext): Reason[] {
  const features = featuresOf(failure, opening, cues);
  const weighed = [
    ...features.signs.filter(isSign).map((sign) => ({ reason: because(sign), weight: weightOf(model, "signs", sign) })),
    { reason: because("track-record"), weight: groupWeight(model, features, "signatures") },
    {
      reason: because("wording"),
      weight: groupWeight(model, features, "title") + groupWeight(model, features, "prose"),
    },
  ].sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  return (["weighs-for", "weighs-against"] as const).flatMap((id) => {
    const signs = weighed.filter(({ weight }) => (id === "weighs-for" ? weight : -weight) >= WORTH_NAMING);
    return signs.length === 0 ? [] : because(id, { signs: signs.slice(0, MAX_NAMED).map(({ reason }) => reason) });
  });
}

function consultedReason({ opinion, implied }: Consultation): Reason {
  return implied ? because("opinion-implied") : because("consulted", { percent: Math.round(100 * opinion.setUp) });
}

function placed({ source, rootCause: { line } }: Finding, clause: Reason): Reason {
  if (source === "title") return because("in-title", { clause });
  return source === "body" ? because("in-body", { line, clause }) : because("in-source", { line, source, clause });
}

/** Why a finding has its verdict, and what weighed most in its estimate. */
export function listReasons(finding: Finding, failure: MatchedFailure, context: BlameContext): Reason[] {
  const { consultation, cues, traced } = context;
  const found = [...matchReasons(finding), traceReason(finding)].map((clause) => placed(finding, clause));
  const percent = Math.round(100 * finding.estimate);
  const isAdvised = consultation?.opinion.setUp === finding.estimate;
  const isSettled = finding.blamed && isConfirmed(cues);
  return [
    ...found,
    ...(traced && finding.explanation === null ? [because("no-troubleshooting", { why: because("traced") })] : []),
    ...(consultation ? [consultedReason(consultation)] : []),
    ...(isSettled
      ? [because("settled", { how: because(cues.includes("check-confirms") ? "check-confirms" : "fix-confirmed") })]
      : []),
    ...(isAdvised || isSettled || failure.own
      ? []
      : [because("estimate", { percent }), ...weighedMost(failure, context)]),
  ];
}
