// The body of a chat-completion request, in the forms that different servers accept.
import type { Prompt } from "../prompts.js";

/** The parts of a request that some servers refuse, each under the word that such a refusal names it by. */
export const OPTIONAL_PARTS = ["response_format", "max_tokens", "max_completion_tokens", "system"] as const;
export type OptionalPart = (typeof OPTIONAL_PARTS)[number];

export interface RequestForm {
  readonly refused: ReadonlySet<OptionalPart>;
  /** The share of the text and of the answer's room to ask for. It falls when the server's context overflows. */
  readonly share: number;
}

/** An answer takes about 200 tokens. The rest is room for a reasoning model to think in. */
const MAX_ANSWER_TOKENS = 4096;

// <|im_end|>, <｜User｜>, <end_of_turn> or [INST], which a server would read as the end of a message
const CONTROL_TOKEN = /<(?=[|｜]|\/?think>|(?:start|end)_of_turn>)|\[(?=\/?INST\])/g;

/** No temperature is sent, because some models refuse one and others loop without end at zero. */
export function requestBody(model: string, prompt: Prompt<unknown>, { refused, share }: RequestForm): object {
  const { name, instructions, fields, pictures = [] } = prompt;
  const material = prompt.text.slice(0, Math.ceil(share * prompt.text.length)).toWellFormed();
  const reminder = `That is the end of the material. Answer with one JSON object, with the fields ${Object.keys(fields).join(", ")}.`;
  const parts = [material.replace(CONTROL_TOKEN, "$& "), reminder];
  const text = (refused.has("system") ? [instructions, ...parts] : parts).join("\n\n");
  const images = pictures.map((url) => ({ type: "image_url", image_url: { url } }));
  const question = { role: "user", content: images.length === 0 ? text : [{ type: "text", text }, ...images] };
  // Self-hosted servers know the older name, and OpenAI's reasoning models only the newer.
  const limit = (["max_tokens", "max_completion_tokens"] as const).find((part) => !refused.has(part));
  const schema = { type: "object", properties: fields, required: Object.keys(fields), additionalProperties: false };
  return {
    model,
    messages: refused.has("system") ? [question] : [{ role: "system", content: instructions }, question],
    ...(limit && { [limit]: Math.ceil(share * MAX_ANSWER_TOKENS) }),
    ...(!refused.has("response_format") && {
      response_format: { type: "json_schema", json_schema: { name, strict: true, schema } },
    }),
  };
}
