// Whose fault a failure is. A label is a claim, so each verdict but `unknown` needs evidence.
import type { Explanation } from "../../catalog/explanation.js";
import type { MessageId } from "../../reasons/reason.js";
import type { Finding } from "../diagnosis.js";
import type { MatchedFailure } from "../finding.js";
import { type BlameContext, saysTraced } from "./context.js";
import { wordsIn } from "./linear-model.js";
import type { Trait } from "./traits.js";

type Verdict = Finding["verdict"];

/** The highest estimate of a set-up fault at which each kind of evidence makes the verdict `project`. */
const PROJECT_UP_TO = {
  /** The trace runs through the project, and ends in an exception that mistakes in code raise. */
  mistakeInOwnCode: 0.3,
  ownCode: 0.2,
  /** The report reads as traced, or something in it ruled advice out, but no frame is the project's. */
  suspicion: 0.08,
};

const MAY_BE_THE_MACHINE: readonly Trait[] = ["machine-limit", "refused-by-system", "unset-variable", "old-runtime"];

/** These blockers keep the bot quiet, but do not suggest that the project is at fault. */
const NEUTRAL_BLOCKERS: readonly MessageId[] = [
  "no-advice",
  "not-earned",
  "solved-otherwise",
  "pictured-trouble",
  "new-trouble",
  "error-is-the-subject",
  "analysed-sample",
  "wrong-gpu-vendor",
  "has-no-gpu",
  "already-solved",
];

/** The verdict of a signature that is blamed. Running a release with a bug that is since fixed counts as usage. */
export function verdictOfKind({ kind }: Explanation): Verdict {
  return kind === "fixed" ? "usage" : kind;
}

/**
 * Whether a trace through other people's packages is enough to send the reporter there. People paste part of a trace,
 * and the project may have passed the bad value. So the title must name that package, or the report must never speak
 * of the project at all.
 */
export function isUpstream({ upstream, explanation, missing }: MatchedFailure, { opening }: BlameContext): boolean {
  if (upstream === null || explanation !== null || missing !== null) return false;
  const nameWords = wordsIn(upstream.package.toLowerCase().split("/").at(-1) ?? "");
  const isInTitle = nameWords.every((word) => opening.title.includes(word));
  return isInTitle || !opening.prose.some((word) => word.startsWith("PROJECT"));
}

/** Whether a signature speaks against `project` even when its advice is held back: it is confident, or finds a tool too old. */
function pointsAtMachine({ id, kind, confidence }: Explanation): boolean {
  return kind === "environment" && (confidence !== "possible" || id.endsWith("-too-old"));
}

export function verdictOf(
  failure: MatchedFailure,
  { estimate, band, blockers }: Pick<Finding, "estimate" | "band" | "blockers">,
  context: BlameContext,
): Verdict {
  const { explanation, traits, missing, standing, ownership, own } = failure;
  const { cues, traced, opening } = context;
  const isRequest = opening.signs.includes("is-request");
  if (explanation && band === "sure") return verdictOfKind(explanation);

  const suspicions = blockers.map(({ id }) => id).filter((id) => !NEUTRAL_BLOCKERS.includes(id));
  const adviceFailed = suspicions.includes("fix-failed") || suspicions.includes("check-refutes");
  // A maintainer's own condition, advice that was tried, or the reporter's own analysis says more than an estimate.
  if ((own && suspicions.length > 0) || adviceFailed || (saysTraced(cues) && !isRequest)) return "project";
  if (band === "lead" || traits.includes("in-a-plug-in")) return "unknown";
  if (ownership === "foreign" && estimate < 0.5 && isUpstream(failure, context) && !traced) return "upstream";
  if (traits.includes("admits-a-bug") && ownership !== "foreign" && estimate < 0.5) return "project";

  // The project's code reports these, but the machine may be what causes them.
  if (MAY_BE_THE_MACHINE.some((trait) => traits.includes(trait))) return "unknown";
  if (explanation && pointsAtMachine(explanation) && suspicions.length === 0) return "unknown";
  if (missing !== null || standing === "warning" || isRequest) return "unknown";
  if (ownership === "project") {
    if (traits.includes("raised-by-extension")) return "unknown";
    const limit = PROJECT_UP_TO[traits.includes("code-mistake") ? "mistakeInOwnCode" : "ownCode"];
    return estimate <= limit ? "project" : "unknown";
  }
  const isSuspected = traced || (suspicions.length > 0 && ownership !== "foreign");
  return isSuspected && estimate <= PROJECT_UP_TO.suspicion ? "project" : "unknown";
}
