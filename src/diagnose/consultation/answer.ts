// What is left of a model's opinion after the guards. Only this is used, and stored in the bot's comment.
import * as z from "zod";
import type { Explanation } from "../../catalog/explanation.js";
import { REFUSALS } from "./guards/refusals.js";
import { chance, OUTCOMES } from "./opinion.js";

const remedySchema = z.object({ cause: z.string(), fix: z.string() });

const adviceSchema = remedySchema.extend({
  /** The same advice in the reporter's language. */
  translation: remedySchema.optional(),
  /** The page or earlier answer that the model cited. The address is ours, not the model's. */
  source: z.object({ title: z.string(), url: z.url({ protocol: /^https?$/ }) }).optional(),
});

const answerSchema = z.object({
  setUp: chance,
  kind: z.enum(["environment", "usage"]),
  /** The name of the model that answered. */
  model: z.string().optional(),
  root: z.string().optional(),
  fits: z.boolean().optional(),
  sure: chance.optional(),
  explainsAll: z.boolean().optional(),
  outcome: z.enum(OUTCOMES).optional(),
  advice: adviceSchema.optional(),
  question: z.string().optional(),
  /** The model left the field `question` out, which is not the same as choosing to ask nothing. */
  omittedQuestion: z.boolean().optional(),
  /** Why the guards took the advice or the question away. */
  refused: z.enum(REFUSALS).optional(),
});

const transcriptSchema = z.object({
  /** The text in a post's screenshots, with secrets masked. Empty if they could not be read. */
  transcript: z.string(),
  /** The kinds of live-looking secret that were masked. */
  secrets: z.string().array(),
});

export const storedAnswerSchema = z.union([answerSchema, transcriptSchema]);

/** Plain text that has passed the guards. It still has to be escaped for wherever it is shown. */
export type ModelAdvice = z.output<typeof adviceSchema>;
export type Answer = z.output<typeof answerSchema>;
export type Transcript = z.output<typeof transcriptSchema>;
export type StoredAnswer = Answer | Transcript;

export function asAnswer(stored: StoredAnswer | undefined): Answer | undefined {
  return stored && "setUp" in stored ? stored : undefined;
}

/** Advice as the reporter got it, from a signature or from the model. */
export type GivenAdvice = Pick<Explanation, "cause" | "fix"> &
  Partial<Pick<Explanation, "title" | "check" | "subject">>;
