// Gives each failure to the built-in judge or to the model, and turns their assessments into findings.
import { because, type Reason } from "../reasons/reason.js";
import { assessBuiltIn } from "./blame/assess.js";
import type { BlameContext } from "./blame/context.js";
import { estimateReasons, evidenceReasons } from "./blame/why.js";
import { assessSecondary, assessWithModel, outranksModel } from "./consultation/assess.js";
import type { AnswerWithPolicy } from "./consultation/consultation.js";
import type { Diagnosis, Finding } from "./diagnosis.js";
import { type MatchedFailure, toFinding } from "./finding.js";

export interface Judged extends Pick<Diagnosis, "findings" | "cues" | "traced" | "reasons"> {
  /** The failure that the first finding was made from. */
  readonly primary: MatchedFailure | undefined;
}

/** The model's answer, if there is one, is about the first of the failures. */
export function judgeFailures(
  failures: readonly MatchedFailure[],
  context: BlameContext,
  model?: AnswerWithPolicy,
): Judged {
  const findings: Finding[] = [];
  const reasons: Reason[] = [];
  for (const failure of failures) {
    const builtIn = assessBuiltIn(failure, context);
    const [primary] = findings;
    const heeded = model && !outranksModel(failure) ? model : undefined;
    const assessment = !heeded
      ? builtIn
      : primary
        ? assessSecondary(builtIn, primary, heeded)
        : assessWithModel(failure, builtIn, context, heeded);
    const finding = toFinding(failure, assessment);
    findings.push(finding);
    reasons.push(
      ...evidenceReasons(finding),
      ...(heeded && !primary ? modelReasons(heeded) : estimateReasons(finding, failure, context)),
    );
  }
  return { findings, reasons, cues: context.cues, traced: context.traced, primary: failures[0] };
}

function modelReasons({ answer: { setUp, refused } }: AnswerWithPolicy): Reason[] {
  const estimate = because("model-estimate", { percent: Math.round(100 * setUp) });
  return refused ? [estimate, because("advice-refused", { why: because(refused) })] : [estimate];
}
