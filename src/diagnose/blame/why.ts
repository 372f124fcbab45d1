// The reasons that a result gives for a finding's verdict.
import { because, type Reason } from "../../reasons/reason.js";
import type { Finding } from "../diagnosis.js";
import type { MatchedFailure } from "../finding.js";
import { isKnownBug } from "./caps.js";
import { type BlameContext, featuresOf, isConfirmed } from "./context.js";
import { groupWeight, tableOf } from "./linear-model.js";
import { isSign } from "./signs.js";

/** In log-odds. A smaller weight moves an estimate by only a few points. */
const WORTH_NAMING = 0.25;
const MAX_NAMED = 3;

function matchReasons({ explanation, blamed, blockers, rootCause, source }: Finding): Reason[] {
  const place =
    source === "title"
      ? because("the-title")
      : because("a-line", { line: rootCause.line, source: source === "body" ? because("the-report") : source });
  if (explanation === null) return [because("no-match", { place })];
  return [
    because("matches", { place, id: explanation.id }),
    ...(blamed ? explanation.support : []).map((text) => because("supported-by", { text })),
    ...(blockers.length > 0 ? [because("held-back", { blockers: [...blockers] })] : []),
  ];
}

function traceReason({ standing, ownership, upstream }: Finding): Reason {
  if (standing === "warning") return because("only-a-warning");
  if (standing === "wrapper") return because("only-a-wrapper");
  if (ownership === "project") return because("through-project");
  if (upstream !== null) return because("upstream-trace", { name: upstream.package });
  return because(ownership === "foreign" ? "foreign-trace" : "no-trace");
}

/** What the error line and its trace show, whichever judge weighs them. */
export function evidenceReasons(finding: Finding): Reason[] {
  return [...matchReasons(finding), traceReason(finding)];
}

/** How the built-in judge came to its estimate. */
export function estimateReasons(finding: Finding, failure: MatchedFailure, context: BlameContext): Reason[] {
  const { weights, opening, cues, traced } = context;
  const { explanation, own } = failure;
  if (explanation && isConfirmed(cues)) {
    return [because("settled", { how: because(cues.includes("check-confirms") ? "check-confirms" : "fix-confirmed") })];
  }
  if (explanation && (own || isKnownBug(explanation)))
    return [because("declared", { confidence: explanation.confidence })];

  const features = featuresOf(failure, opening, cues);
  const signWeights = tableOf(weights.setUp.signs);
  const wording = groupWeight(weights.setUp, features, "title") + groupWeight(weights.setUp, features, "prose");
  const weighed = [
    ...features.signs.filter(isSign).map((sign) => ({ reason: because(sign), weight: signWeights.get(sign) ?? 0 })),
    { reason: because("wording"), weight: wording },
  ].sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  const strongest = (id: "weighs-for" | "weighs-against", direction: number): Reason[] => {
    const named = weighed.filter(({ weight }) => direction * weight >= WORTH_NAMING).slice(0, MAX_NAMED);
    return named.length === 0 ? [] : [because(id, { signs: named.map(({ reason }) => reason) })];
  };
  return [
    ...(traced && explanation === null ? [because("no-troubleshooting")] : []),
    because("estimate", { percent: Math.round(100 * finding.estimate) }),
    ...strongest("weighs-for", 1),
    ...strongest("weighs-against", -1),
  ];
}
