// An OpenAI-compatible server on loopback, which answers as it is told to.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const KEY = `key-${"7Hq2LmZx9Rt4Vb8N"}`;

export const completion = (message, rest = {}) => ({
  json: {
    choices: [{ message: { role: "assistant", ...message }, finish_reason: "stop", ...rest }],
    usage: { prompt_tokens: 100, completion_tokens: 10 },
  },
});
export const says = (setUp, kind = "environment") => completion({ content: JSON.stringify({ setUp, kind }) });
export const fails = (status, message = "It failed") => ({ status, json: { error: { message } } });

/** Set `answer` to an answer, or to a function that makes one from the request. */
export async function startModel(answer) {
  const standIn = { answer, url: "", flags: [], requests: [], open: 0, mostOpen: 0 };
  const server = createServer(async (incoming, response) => {
    const body = JSON.parse((await text(incoming)) || "{}");
    const request = { path: incoming.url, headers: incoming.headers, body, text: body.messages?.at(-1).content };
    standIn.requests.push(request);
    standIn.mostOpen = Math.max(standIn.mostOpen, ++standIn.open);
    const given = typeof standIn.answer === "function" ? await standIn.answer(request) : standIn.answer;
    standIn.open--;
    if (given.connection === "reset") response.destroy();
    if (given.connection) return;
    response.writeHead(given.status ?? 200, { "content-type": "application/json", ...given.headers });
    response.end(given.raw ?? JSON.stringify(given.json));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  standIn.url = `http://127.0.0.1:${server.address().port}/v1`;
  standIn.flags = ["--model-url", standIn.url, "--model", "small"];
  return standIn;
}

/** An answer with any fields, on top of an opinion that the set-up is at fault. */
export const answers = (fields) =>
  completion({ content: JSON.stringify({ setUp: 0.9, kind: "environment", ...fields }) });

/** Answers each kind of question by the name of its schema: `opinion`, `follow_up` or `transcript`. */
export const byKind = (kinds) => (request) => answers(kinds[request.body.response_format.json_schema.name]);
