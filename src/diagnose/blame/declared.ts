// A repository's own signature has no track record, so what it declares is taken at its word.
import type { Explanation } from "../../catalog/explanation.js";
import type { Cue } from "../cues/cue.js";
import { pointsAtProject } from "./signs.js";

/** A slighter cue only rules out closing, where the signature is closable. */
const NOTABLE = 0.5;
/** No image or branch excuses a wrong flag. */
const OF_THE_INSTALLATION: readonly Cue[] = ["own-artefact", "unreleased-build", "check-passes", "fresh-install"];

function isSupported({ support }: Explanation, cues: readonly Cue[]): boolean {
  return support.length > 0 || cues.includes("fails-without-project");
}

export function isDeclaredSure(explanation: Explanation, cues: readonly Cue[]): boolean {
  return explanation.confidence !== "possible" || isSupported(explanation, cues);
}

/** The cues that its confidence does not outweigh. A `possible` signature has spent its support on being blamed at all. */
export function outweighingCues(explanation: Explanation, cues: readonly Cue[]): Cue[] {
  const { kind, confidence, closable } = explanation;
  if (confidence === "certain" || (confidence === "likely" && isSupported(explanation, cues))) return [];
  return cues.filter(
    (cue) =>
      pointsAtProject(cue, closable ? NOTABLE : 0) && (kind === "environment" || !OF_THE_INSTALLATION.includes(cue)),
  );
}
