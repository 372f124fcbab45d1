import type { Finding, Upstream } from "../diagnosis.js";
import type { MatchedFailure } from "../finding.js";
import { type Assessment, type BlameContext, featuresOf } from "./assess.js";
import { probability, wordsIn } from "./estimate.js";
import { TRACING_CUES } from "./vetoes.js";

/** A label is a claim: the less a failure shows of whose it is, the likelier a defect must be. */
export const DEFECT = { inOwnCode: 0.72, suspected: 0.82, bare: 0.88 };
const EVEN = 0.5;

/** Blockers that say why the bot keeps quiet, and nothing of whose the failure is. */
const NEUTRAL_BLOCKERS: readonly string[] = [
  "no-advice",
  "solved-otherwise",
  "pictured-trouble",
  "error-is-the-subject",
  "analysed-sample",
  "wrong-gpu-vendor",
];

/**
 * A trace with none of the project's frames is not enough: people paste part of one, and the project may have passed
 * the bad value. The title must name that package, or else the report never speak of the project at all.
 */
function pointsAt({ package: name }: Upstream, { title, prose }: BlameContext["opening"]): boolean {
  const isNamed = wordsIn(name.toLowerCase().split("/").at(-1) ?? "").every((word) => title.includes(word));
  // A class's namespace may as well be the reporter's own, or a test's.
  const isInstalled = !name.includes(".") || name.includes("/");
  return isNamed || (isInstalled && !prose.some((word) => word.startsWith("PROJECT")));
}

export function verdictOf(failure: MatchedFailure, assessment: Assessment, context: BlameContext): Finding["verdict"] {
  const { explanation, traits, missing, standing, ownership, upstream, own } = failure;
  const { band, blockers } = assessment;
  if (band === "sure") {
    const kind = explanation?.kind ?? context.consultation?.opinion.kind ?? "environment";
    return kind === "fixed" ? "usage" : kind;
  }
  const pointers = blockers.filter(({ id }) => !NEUTRAL_BLOCKERS.includes(id)).map(({ id }) => id);
  // A maintainer's own condition, or advice that was tried, says more than any estimate.
  if ((own && pointers.length > 0) || pointers.includes("fix-failed") || pointers.includes("check-passed"))
    return "project";

  const { weights, opening, cues, traced } = context;
  if (TRACING_CUES.some((cue) => cues.includes(cue))) return "project";
  if (assessment.estimate >= EVEN) return "unknown";
  const defect = probability(weights.defect, featuresOf(failure, opening, cues));
  if (traced && defect >= DEFECT.suspected) return "project";
  if (missing !== null || standing === "warning" || traits.includes("in-a-plug-in")) return "unknown";
  if (upstream !== null) return explanation === null && pointsAt(upstream, opening) ? "upstream" : "unknown";
  const needed = ownership === "project" ? DEFECT.inOwnCode : pointers.length > 0 ? DEFECT.suspected : DEFECT.bare;
  return defect >= needed && ownership !== "foreign" ? "project" : "unknown";
}
