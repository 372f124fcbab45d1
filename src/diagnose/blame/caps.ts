// What the weights cannot see. Each cap limits what may be said of a failure, however high its estimate is.

import type { Explanation } from "../../catalog/explanation.js";
import { because, type Reason } from "../../reasons/reason.js";
import type { Cue } from "../cues/cue.js";
import type { MatchedFailure } from "../finding.js";
import { type BlameContext, isConfirmed, saysTraced } from "./context.js";
import { pointsAtProject } from "./signs.js";
import { CONTRADICTIONS, type Trait } from "./traits.js";

export interface Cap {
  /** The most that may be said. */
  readonly band: "lead" | "silent";
  readonly reason: Reason;
}

/** The replies after which advice is withdrawn, whichever judge gave it. */
const WITHDRAWING_REPLIES = [
  "fix-failed",
  "check-refutes",
  "solved-otherwise",
  "pictured-trouble",
  "new-trouble",
] as const;

/** Each of these rules out advice, however well the error fits a set-up fault. */
export const VETOES = [
  // The project analyses or handles the error, so somebody caused it on purpose.
  "error-is-the-subject",
  "analysed-sample",
  // The advice would be for hardware that the reporter does not have.
  "wrong-gpu-vendor",
  // The same machine ran an earlier release, so the machine is not what changed.
  "last-good-version",
  // The project should have installed or built the missing thing.
  "own-subject",
  // The reporter has answered the advice in advance.
  ...CONTRADICTIONS,
] as const satisfies readonly (Cue | Trait)[];

/** These cues are about the installation, so they say nothing against a signature for a wrong flag. */
const INSTALLATION_CUES: readonly Cue[] = ["own-artefact", "unreleased-build", "check-passes"];

const silence = (reason: Reason): Cap => ({ band: "silent", reason });
const doubt = (reason: Reason): Cap => ({ band: "lead", reason });

export function isKnownBug({ kind }: Explanation): boolean {
  return kind === "upstream" || kind === "fixed";
}

/** Whether a `supportedBy` condition holds, or the report shows that the project plays no part. */
export function isSupported({ support }: Explanation, cues: readonly Cue[]): boolean {
  return support.length > 0 || cues.includes("fails-without-project");
}

export function withdrawals(cues: readonly Cue[]): Reason[] {
  return WITHDRAWING_REPLIES.filter((cue) => cues.includes(cue)).map((cue) => because(cue));
}

export function capsOn(failure: MatchedFailure, context: BlameContext): Cap[] {
  const { explanation, own, quiet } = failure;
  const { cues, adviceRequested } = context;
  const withdrawn = withdrawals(cues).map(silence);
  if (explanation === null) return [...withdrawn, ...vetoesOn(failure, context).map(silence)];

  const mute = quiet || explanation.fix === "" ? [silence(because("no-advice"))] : [];
  const doubts = explanation.doubts.map((text) => because("signature-says", { text }));
  // A known bug is a bug whichever version, image or model shows it, so only its own conditions count.
  if (isKnownBug(explanation)) return [...withdrawn, ...mute, ...doubts.map(doubt)];

  const vetoed = vetoesOn(failure, context).map(silence);
  const caps = [...withdrawn, ...mute, ...vetoed, ...doubts.map(own ? doubt : silence)];
  if (caps.some(({ band }) => band === "silent") || isConfirmed(cues)) return caps;

  if (!explanation.earned) caps.push((adviceRequested ? doubt : silence)(because("not-earned")));
  return [...caps, ...contraryCues(failure, explanation, cues).map((cue) => doubt(because(cue)))];
}

function vetoesOn({ explanation, traits, own }: MatchedFailure, { cues, traced }: BlameContext): Reason[] {
  const shown: readonly string[] = [...traits, ...cues];
  const vetoes = VETOES.filter((veto) => shown.includes(veto)).map((veto) => because(veto));
  if (explanation?.kind === "environment" && explanation.subject && cues.includes("own-artefact")) {
    vetoes.push(because("missing-from-own-image"));
  }
  // `traced` may be a guess from the wording, and a guess must not overrule a maintainer's own signature.
  if (own ? saysTraced(cues) : traced) vetoes.push(because("traced"));
  return vetoes;
}

/**
 * The cues that leave only a "Possible cause". The weights already count them for a built-in signature. A repository's
 * own signature skips the weights, so any cue against it counts, unless it is `certain`, or `likely` and supported.
 */
function contraryCues({ own }: MatchedFailure, explanation: Explanation, cues: readonly Cue[]): Cue[] {
  const { kind, confidence } = explanation;
  const heedsCues = own && confidence !== "certain" && !(confidence === "likely" && isSupported(explanation, cues));
  const isContrary = (cue: Cue): boolean =>
    heedsCues && pointsAtProject(cue) && (kind === "environment" || !INSTALLATION_CUES.includes(cue));
  // "It used to work" names no release, so either the machine or the project may have changed.
  return cues.filter((cue) => cue === "worked-before" || isContrary(cue));
}
