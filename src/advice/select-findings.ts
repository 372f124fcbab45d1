// Which findings the comment explains, and how sure it sounds.

import { hash } from "node:crypto";
import { packOf } from "../catalog/parts.js";
import { type Diagnosis, type Finding, isBlame, type Verdict } from "../diagnose/diagnosis.js";
import type { Certainty, Part } from "./parts.js";

const MAX_EXPLAINED = 3;
/** The most advice, in characters, that one list of findings may hold. It keeps a comment under GitHub's 65,536. */
const MAX_ADVICE_LENGTH = 12_000;

/** Whether a verdict says that the fault is not the project's. */
export function pointsAway(verdict: Verdict): boolean {
  return isBlame(verdict) || verdict === "upstream";
}

/** The start of the id of any advice that a model wrote. */
export const MODEL_ADVICE = "model:";

/**
 * Names a finding's advice in the marker: its signature, or a hash of the model's words. Other words are other advice,
 * so a bot that may only withdraw cannot slip them in.
 */
export function adviceId({ signature, modelAdvice }: Finding): string {
  return modelAdvice
    ? MODEL_ADVICE + hash("sha256", modelAdvice.cause + modelAdvice.fix).slice(0, 8)
    : (signature ?? "");
}

/** Findings with the same key would get the same advice. */
export function adviceKey({ explanation, upstream, fingerprint }: Finding): string {
  return explanation ? `${explanation.id} ${explanation.title} ${explanation.fix}` : (upstream?.package ?? fingerprint);
}

/** The parts that explain findings. `verdict` is the final one, which may be less sure than the diagnosis's. */
export function selectFindings(diagnosis: Diagnosis, verdict: Verdict, ownSignatures: ReadonlySet<string>): Part[] {
  const { findings, turn, cues } = diagnosis;
  // The heading must agree with the label, so a cause is "likely" only if the whole issue is put down to it.
  const certaintyOf = ({ blamed }: Finding): Certainty => (blamed && pointsAway(verdict) ? "likely" : "possible");
  const [first] = findings;
  const current = (some: readonly Finding[]): Part[] => {
    // Pointing elsewhere is a verdict on the whole issue, so one foreign trace among other failures does not earn it.
    if (verdict === "upstream" && first?.upstream && first === some[0] && !first.explanation?.fix)
      return [{ kind: "redirect", finding: first }];
    return worthExplaining(some, ownSignatures).map((finding, index) => ({
      kind: "advice",
      id: adviceId(finding),
      finding,
      certainty: certaintyOf(finding),
      isChecked: turn === "check-confirms" && index === 0,
    }));
  };
  const earlier = (finding: Finding): Part => ({
    kind: "earlier-advice",
    id: adviceId(finding),
    finding,
    certainty: cues.includes("fix-confirmed") ? certaintyOf(finding) : null,
  });

  if (turn === null || turn === "check-confirms") return current(findings);
  if (turn !== "new-failure" || cues.includes("pictured-trouble") || cues.includes("new-trouble")) {
    // The reply answered the advice on the first finding, even if that advice would no longer be offered.
    return first?.explanation || first?.modelAdvice ? [earlier(first)] : [];
  }
  const opening = findings.filter(({ later }) => !later);
  // If even the first log came in a reply, every finding is `later`, and the new failure is the one that leads.
  const superseded = worthExplaining(opening.length > 0 ? opening : findings.slice(1), ownSignatures);
  return [...current(findings.filter((one) => one.later && !superseded.includes(one))), ...superseded.map(earlier)];
}

function hasAdvice({ explanation, modelAdvice, band }: Finding): boolean {
  return Boolean(modelAdvice ?? explanation?.fix) && band !== "silent";
}

/** Empty unless the first finding has advice, because advice on a lesser error would pass for the answer to it. */
function worthExplaining([first, ...lesser]: readonly Finding[], ownSignatures: ReadonlySet<string>): Finding[] {
  if (!first || !hasAdvice(first)) return [];
  // A second built-in match is usually the first fault again, or a stray line, unless it is sure and of another pack.
  const isSeparate = ({ signature, blamed }: Finding): boolean =>
    ownSignatures.has(signature ?? "") || (blamed && packOf(signature ?? "") !== packOf(first.signature ?? ""));
  const chosen = [first];
  for (const finding of lesser.filter((one) => hasAdvice(one) && isSeparate(one))) {
    const isNew = chosen.every((other) => adviceKey(other) !== adviceKey(finding));
    const fits = JSON.stringify([...chosen, finding].map((one) => one.explanation)).length <= MAX_ADVICE_LENGTH;
    if (isNew && fits && chosen.length < MAX_EXPLAINED) chosen.push(finding);
  }
  return chosen;
}
