// Asks the model when lifecycle/model-calls.ts says so, and keeps its answers in the marker.
import * as z from "zod";
import { storedAnswerSchema } from "../diagnose/consultation/answer.js";
import type { Diagnosis } from "../diagnose/diagnosis.js";
import type { EditHistory } from "../lifecycle/issue.js";
import { callsSoFar, decideCall, MAX_MODEL_CALLS } from "../lifecycle/model-calls.js";
import type { MissingAnswer, PlanInput } from "../lifecycle/plan-input.js";
import { type ConsultOptions, consult } from "../model/consult.js";
import { because, type Reason } from "../reasons/reason.js";

/** The marker's `kept.model`. */
const storedSchema = z.object({
  /** The answers that the comment rests on, by the hash of each one's evidence. */
  answers: z.record(z.string(), storedAnswerSchema).optional(),
  /** How many questions this issue has caused. */
  calls: z.int().optional(),
  /** The hash of the question that the model last failed to answer. */
  unanswered: z.string().optional(),
  /** Releases before 1.1.0 wrote one answer here, and none of the fields above. */
  answer: storedAnswerSchema.nullish(),
  /** Those releases set this on an answer that they had made up to fit the labels. */
  implied: z.boolean().optional(),
});

type Stored = z.output<typeof storedSchema>;
type Input = Pick<PlanInput, "state" | "policy" | "trigger" | "previous" | "decisions" | "report" | "lostFile">;
type Options = Omit<ConsultOptions, "answers" | "mayAsk"> & { readHistory(): Promise<EditHistory> };

export interface ModelOutcome {
  readonly diagnosis: Diagnosis;
  /** What the marker is to keep as `kept.model`. */
  readonly stored?: Stored | undefined;
  readonly missingAnswer: MissingAnswer | null;
  /** Why the model gave no answer. */
  readonly failure?: { readonly warning: Reason; readonly retryable: boolean };
}

/** `builtIn` diagnoses the report without the model. */
export async function diagnoseWithModel(
  input: Input,
  options: Options,
  builtIn: () => Promise<Diagnosis>,
  earlier = storedSchema.safeParse(input.previous.marker?.kept?.model).data,
): Promise<ModelOutcome> {
  const { report, previous, lostFile, decisions } = input;
  const released = earlier?.implied ? null : earlier?.answer;
  const recordedCalls = earlier && (earlier.calls ?? (released ? undefined : 0));
  // The rule is applied once a run, at the first question that has no stored answer.
  let ruling: { decision: ReturnType<typeof decideCall>; calls: number } | undefined;
  const mayAsk = async (diagnosis: Diagnosis, asked: number): Promise<boolean> => {
    const known = { ...input, diagnosis, history: await options.readHistory() };
    ruling ??= { decision: decideCall(known, recordedCalls), calls: callsSoFar(known, recordedCalls) };
    return ruling.decision === "ask" && asked < MAX_MODEL_CALLS;
  };
  const { diagnosis, asked, failure } = await consult(report, { ...options, answers: earlier?.answers, mayAsk });
  const { answers = {}, pending = null } = diagnosis.answerUsage ?? {};

  if (pending && ruling?.decision === "not-asked" && previous.marker && !lostFile && !decisions.retracted) {
    // The report is as an earlier release saw it, so that release's answer still holds. If the comment is from before
    // there was a model, the built-in judge goes on keeping it.
    if (!released || pending.kind !== "diagnosis") return { diagnosis: await builtIn(), missingAnswer: null };
    return diagnoseWithModel(input, options, builtIn, { answers: { [pending.key]: released }, calls: 1 });
  }

  // Trying again during an outage does not count, or a long one would use up the calls.
  const isFreeRetry = failure !== null && failure.fault !== "answer" && pending?.key === earlier?.unanswered;
  const calls = asked > 0 ? (ruling?.calls ?? 0) + asked - Number(isFreeRetry) : earlier && (earlier.calls ?? 1);
  // An answer to other evidence may quote text that is gone, so only the answers in use are kept.
  const stored = calls === undefined ? undefined : { answers, calls, unanswered: failure ? pending?.key : undefined };
  if (!failure) {
    const missingAnswer = ruling?.decision === "not-asked" ? "not-asked" : "capped";
    return { diagnosis, stored, missingAnswer: pending && missingAnswer };
  }
  const id = previous.marker || previous.labelledAt ? "opinion-kept" : "no-opinion";
  const warning = because(id, { cause: failure.message });
  return {
    diagnosis,
    stored,
    missingAnswer: "failed",
    failure: { warning, retryable: failure.fault === "outage" || failure.fault === "answer" },
  };
}

/** What the marker keeps while no model is plugged in: the count of calls, and no answer. */
export function storedWithoutModel({ marker }: Input["previous"]): Stored | undefined {
  const earlier = storedSchema.safeParse(marker?.kept?.model).data;
  return earlier && { calls: earlier.calls ?? 1 };
}
