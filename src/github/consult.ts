// Asks the model when lifecycle/model-calls.ts says so, and keeps its answer in the marker.

import * as z from "zod";
import { textHash } from "../comment/marker.js";
import type { Diagnosis, Opinion, Report } from "../diagnose/diagnosis.js";
import { opinionSchema } from "../diagnose/model/opinion.js";
import type { EditHistory } from "../lifecycle/issue.js";
import { callsSoFar, decideCall } from "../lifecycle/model-calls.js";
import type { MissingAnswer, PlanInput } from "../lifecycle/plan-input.js";
import type { Model } from "../model/client.js";
import { ModelError } from "../model/error.js";
import { because, type Reason } from "../reasons/reason.js";

/** The marker's `kept.model`. */
const storedSchema = z.object({
  /** A hash of the digest that was asked about. */
  to: z.string(),
  /** Null if the model gave none. */
  answer: opinionSchema.nullable(),
  /** Releases before 1.1.0 did not count calls. */
  calls: z.int().optional(),
  /** Those releases set this on an answer that they had made up to fit the labels. */
  implied: z.boolean().optional(),
});

type Stored = z.output<typeof storedSchema>;

export interface ModelOutcome {
  readonly diagnosis: Diagnosis;
  /** What the marker is to keep as `kept.model`. */
  readonly stored?: Stored | undefined;
  readonly missingAnswer: MissingAnswer | null;
  /** Why the model gave no answer. */
  readonly failure?: { readonly warning: Reason; readonly retryable: boolean };
}

export async function diagnoseWithModel(
  input: Pick<PlanInput, "state" | "policy" | "mode" | "previous" | "decisions" | "report" | "lostFile">,
  model: Model | undefined,
  diagnose: (report: Report) => Promise<Diagnosis>,
  readHistory: () => Promise<EditHistory>,
): Promise<ModelOutcome> {
  const { report, policy, previous } = input;
  const builtIn = await diagnose(model ? { ...report, wantsDigest: true } : report);
  const earlier = storedSchema.safeParse(previous.marker?.kept?.model).data;
  // An answer to other evidence may quote text that is gone, so only the count of calls outlives it.
  const countOnly = earlier && { to: "", answer: null, calls: earlier.calls ?? 1 };
  const { digest } = builtIn;
  if (!model || !digest) return { diagnosis: builtIn, stored: countOnly, missingAnswer: null };

  const to = textHash(digest);
  const use = async (answer: Opinion, calls: number): Promise<ModelOutcome> => ({
    diagnosis: await diagnose({ ...report, consultation: { ...policy.config.model, opinion: answer } }),
    stored: { to, answer, calls },
    missingAnswer: null,
  });
  const answer = earlier?.implied ? null : earlier?.answer;
  if (answer && earlier?.to === to) return use(answer, earlier.calls ?? 1);

  const known = { ...input, diagnosis: builtIn, history: await readHistory() };
  const recordedCalls = earlier && (earlier.calls ?? (answer ? undefined : 0));
  const decision = decideCall(known, recordedCalls);
  if (decision === "not-asked" && previous.marker && !input.lostFile && !input.decisions.retracted) {
    // The report is as an earlier release saw it, although that release may have shown it to the model differently.
    // If the comment is from before there was a model, the built-in judge goes on keeping it.
    return answer ? use(answer, 1) : { diagnosis: builtIn, missingAnswer: null };
  }
  if (decision !== "ask") return { diagnosis: builtIn, stored: countOnly, missingAnswer: decision };

  const calls = callsSoFar(known, recordedCalls);
  try {
    return await use(await model.ask(digest), calls + 1);
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    // Trying again during an outage does not count, or a long one would use up the calls.
    const isFreeRetry = earlier?.to === to && error.fault !== "answer";
    const id = previous.marker || previous.labelledAt ? "opinion-kept" : "no-opinion";
    return {
      diagnosis: builtIn,
      stored: { to, answer: null, calls: isFreeRetry ? calls : calls + 1 },
      missingAnswer: "failed",
      failure: { warning: because(id, { cause: error.message }), retryable: error.fault !== "setting" },
    };
  }
}
