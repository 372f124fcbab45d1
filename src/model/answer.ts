import * as z from "zod";
import type { Opinion } from "../diagnose/diagnosis.js";
import { opinionSchema } from "../diagnose/model/opinion.js";
import { ModelError } from "./error.js";

const text = z.string().nullish().catch(null);
const parts = z.array(z.object({ text })).transform((all) => all.map((part) => part.text ?? "").join(""));
const count = z.number().nonnegative().catch(0);

const choiceSchema = z.object({
  finish_reason: text,
  message: z.object({
    content: z.union([z.string(), parts]).nullish(),
    refusal: text,
    reasoning: text,
    reasoning_content: text,
  }),
});
const completionSchema = z.object({
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: z.object({ prompt_tokens: count, completion_tokens: count }).nullish().catch(null),
});

export type Completion = z.output<typeof completionSchema>;

// </think>, or Kimi's ◁/think▷. DeepSeek-R1 writes no opening tag.
const END_OF_THINKING = /<\/think>|◁\/think▷/;
// <think>
const START_OF_THINKING = /<think>|◁think▷/;

function parse<T>(schema: z.ZodType<T>, json: string): T | undefined {
  try {
    return schema.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}

export function readCompletion(body: string): Completion {
  const completion = parse(completionSchema, body);
  if (!completion) throw new ModelError("the server's answer is not a chat completion", "outage");
  return completion;
}

/** Words or a fence may surround the object. Two objects are no answer, as one may be quoted from the report. */
function opinionIn(content: string): Opinion | undefined {
  const said = content.split(END_OF_THINKING).at(-1) ?? "";
  if (START_OF_THINKING.test(said)) return undefined;
  return parse(opinionSchema, said.slice(said.indexOf("{"), said.lastIndexOf("}") + 1));
}

export function readOpinion({ choices: [{ message, finish_reason: ending }] }: Completion): Opinion {
  if (message.refusal || ending === "content_filter") throw new ModelError("the model refused to answer", "answer");
  if (ending === "length") throw new ModelError("the model ran out of tokens before it answered", "answer");
  const content = message.content?.trim();
  // Where a grammar leaves no room to think, vLLM's reasoning parser can file the whole answer as thought.
  const whole = parse(opinionSchema, content || message.reasoning || message.reasoning_content || "");
  const opinion = whole ?? opinionIn(content ?? "");
  if (!opinion) throw new ModelError("the model's answer is not JSON with setUp, from 0 to 1, and kind", "answer");
  return opinion;
}
