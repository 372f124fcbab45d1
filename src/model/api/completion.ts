// Finds the model's JSON answer in a server's response.
import * as z from "zod";
import { ModelError } from "../error.js";

const text = z.string().nullish().catch(null);
const parts = z.array(z.object({ text })).transform((all) => all.map((part) => part.text ?? "").join(""));
const count = z.number().nonnegative().catch(0);

const choiceSchema = z.object({
  finish_reason: text,
  // Gemini leaves the message out when it blocks a prompt.
  message: z
    .object({
      content: z.union([z.string(), parts]).nullish(),
      refusal: text,
      reasoning: text,
      reasoning_content: text,
    })
    .nullish(),
});

const completionSchema = z.object({
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: z.object({ prompt_tokens: count, completion_tokens: count }).nullish().catch(null),
});

export type Completion = z.output<typeof completionSchema>;

const errorSchema = z.object({ error: z.object({ code: z.coerce.number().min(400).max(599).catch(502) }) });

// </think>, or Kimi's ◁/think▷. DeepSeek-R1 writes no opening tag.
const END_OF_THINKING = /<\/think>|◁\/think▷/;
// <think>
const START_OF_THINKING = /<think>|◁think▷/;

export function parseJson<T>(schema: z.ZodType<T>, json: string): T | undefined {
  try {
    return schema.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}

/** OpenRouter reports a failure during generation with status 200, and gives the real status in the body. */
export function statusInBody(body: string): number | undefined {
  return parseJson(errorSchema, body)?.error.code;
}

export function readCompletion(body: string): Completion {
  const completion = parseJson(completionSchema, body);
  if (!completion) throw new ModelError("the server's answer is not a chat completion", "outage");
  return completion;
}

/** Words or a fence may surround the object. Two objects are no answer, as one may be quoted from the report. */
function objectIn(content: string): string {
  const said = content.split(END_OF_THINKING).at(-1) ?? "";
  return START_OF_THINKING.test(said) ? "" : said.slice(said.indexOf("{"), said.lastIndexOf("}") + 1);
}

export function readAnswer<T>({ choices: [{ message, finish_reason: ending }] }: Completion, schema: z.ZodType<T>): T {
  if (message?.refusal || ending?.startsWith("content_filter"))
    throw new ModelError("the model refused to answer", "answer");
  if (ending === "length") throw new ModelError("the model ran out of tokens before it answered", "answer");
  const content = message?.content?.trim() ?? "";
  // Where a grammar leaves no room to think, vLLM's reasoning parser can file the whole answer as thought.
  const whole = content || message?.reasoning || message?.reasoning_content || "";
  const answer = parseJson(schema, whole) ?? parseJson(schema, objectIn(content));
  if (answer === undefined)
    throw new ModelError("the model's answer is not the JSON object that was asked for", "answer");
  return answer;
}
