import { because, type Reason } from "../../reasons/reason.js";
import type { Cue } from "../cues/cue.js";
import type { MatchedFailure } from "../finding.js";
import type { Trait } from "./predicates.js";

/** What weights cannot see: each rules out advice, however well the error fits a set-up fault. */
export const VETOES = [
  // The project analyses or handles the error, so somebody made it on purpose.
  "error-is-the-subject",
  "analysed-sample",
  // The advice would be for hardware that the reporter does not have.
  "wrong-gpu-vendor",
  // The machine ran an earlier release, so the machine is not what changed.
  "last-good-version",
  // The project should have installed or built the missing thing.
  "own-subject",
  "missing-from-own-image",
  // The reporter has tried the advice.
  "fix-failed",
  "check-passed",
  "solved-otherwise",
  "pictured-trouble",
] as const satisfies readonly (Cue | Trait | "missing-from-own-image")[];

/** These settle that a report is traced, whatever its other words. */
export const TRACING_CUES: readonly Cue[] = ["names-the-fault", "own-ci"];

export function vetoesOf(
  failure: MatchedFailure,
  { cues, traced }: { cues: readonly Cue[]; traced: boolean },
): Reason[] {
  const { kind, subject } = failure.explanation ?? {};
  const isLeftOut = kind === "environment" && !!subject && cues.includes("own-artefact");
  const shown: readonly string[] = [...failure.traits, ...cues, ...(isLeftOut ? ["missing-from-own-image"] : [])];
  // A guess from the wording must not overrule a maintainer's own signature.
  const isTraced = failure.own ? TRACING_CUES.some((cue) => cues.includes(cue)) : traced;
  return [
    ...VETOES.filter((veto) => shown.includes(veto)).map((veto) => because(veto)),
    ...(isTraced ? [because("traced")] : []),
    ...(failure.quiet || failure.explanation?.fix === "" ? [because("no-advice")] : []),
  ];
}
