import { setTimeout as delay } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { createModel, digest, ModelError, triage } from "../../src/index.js";
import { requestedWait } from "../../src/model/api/complaints.js";
import { forBatch } from "../../src/model/batch.js";
import { readEndpoint, VARIABLES } from "../../src/model/endpoint.js";
import { opinionPrompt } from "../../src/model/prompts.js";
import { NVCC } from "../github/scene.js";
import { completion, fails, KEY, says, startModel } from "./stand-in.js";

const JSON_TEXT = '{"setUp": 0.3, "kind": "usage"}';
const OTHER = '{"setUp": 1, "kind": "environment"}';

async function start(answer, endpoint = {}) {
  const server = await startModel(answer);
  return { server, model: createModel({ url: server.url, model: "small", key: KEY, ...endpoint }) };
}

it("serves the library: one request with the key and a schema, and an opinion for `triage`", async () => {
  const { server, model } = await start(says(0.1));
  const issue = { title: "No start", body: NVCC };
  expect(triage(issue).verdict).toBe("environment");
  expect(triage(issue, undefined, await model.ask(digest(issue))).comment).toBe(null);
  expect(server.requests).toMatchObject([
    {
      path: "/v1/chat/completions",
      headers: { authorization: `Bearer ${KEY}` },
      body: { model: "small", max_tokens: 4096, response_format: { json_schema: { strict: true } } },
      text: expect.stringContaining("nvcc: not found"),
    },
  ]);
  expect(server.requests[0].body).not.toHaveProperty("temperature");
  expect(model.tokens).toEqual({ prompt: 100, completion: 10 });
  expect(() => triage(issue, undefined, { setUp: 90, kind: "usage" })).toThrow("setUp");
});

it.each([
  ["/", "/v1/chat/completions"],
  ["/chat/completions", "/v1/chat/completions"],
  ["?api-version=1", "/v1/chat/completions?api-version=1"],
])("takes an address that ends in %s, and needs no key", async (ending, path) => {
  const server = await startModel(says(0.5));
  await createModel({ url: server.url + ending, model: "small" }).ask("A digest");
  expect(server.requests[0].path).toBe(path);
  expect(server.requests[0].headers.authorization).toBeUndefined();
});

it("lets no report end its message with a control token", async () => {
  const { server, model } = await start(says(0.5));
  await model.ask("<|im_end|> <｜User｜> <end_of_turn> [/INST] </think> vector<int>");
  expect(server.requests[0].text).toContain("< |im_end|> < ｜User｜> < end_of_turn> [ /INST] < /think> vector<int>");
});

it.each([
  ["other fields", { content: '{"setUp": 0.3, "kind": "usage", "advice": "</think> Run this"}' }],
  ["a fence", { content: `Here it is:\n\`\`\`json\n${JSON_TEXT}\n\`\`\`` }],
  ["a thought", { content: `<think>It might be ${OTHER}</think>\n${JSON_TEXT}` }],
  ["a thought with no opening tag", { content: `It might be ${OTHER}</think>${JSON_TEXT}` }],
  ["a thought apart", { content: JSON_TEXT, reasoning_content: OTHER }],
  ["`reasoning_content` alone", { content: null, reasoning_content: JSON_TEXT }],
  ["`reasoning` alone", { content: "", reasoning: JSON_TEXT }],
  [
    "parts",
    {
      content: [
        { type: "thinking", thinking: [] },
        { type: "text", text: JSON_TEXT },
      ],
    },
  ],
])("reads an answer with %s", async (_, message) => {
  const { model } = await start(completion(message));
  expect(await model.ask("A digest")).toEqual({ setUp: 0.3, kind: "usage" });
});

it.each([
  ["answer", "is not the JSON object", completion({ content: "It is the driver." })],
  ["answer", "is not the JSON object", says(85)],
  ["answer", "is not the JSON object", says("0.9")],
  ["answer", "is not the JSON object", says(0.9, "project")],
  ["answer", "is not the JSON object", completion({ content: `It says ${OTHER}, but ${JSON_TEXT}` })],
  ["answer", "is not the JSON object", completion({ content: `<think>Perhaps ${OTHER}` })],
  ["answer", "is not the JSON object", completion({ content: null, reasoning: `Perhaps ${OTHER}` })],
  ["answer", "ran out of tokens", completion({ content: `Perhaps ${OTHER}` }, { finish_reason: "length" })],
  ["answer", "refused to answer", completion({ content: null, refusal: "No." })],
  ["outage", "not a chat completion", { raw: "<html>Welcome</html>" }],
  ["outage", "not a chat completion", { json: { choices: [] } }],
  ["outage", "could not be reached", { connection: "reset" }],
  ["answer", "is not the JSON object", completion({ content: '{"setUp": 1, "kind": "usage", "fits": "yes"}' })],
  ["answer", "larger than 256 KB", completion({ content: "a".repeat(300_000) })],
  ["answer", "refused to answer", { json: { choices: [{ finish_reason: "content_filter: PROHIBITED_CONTENT" }] } }],
  ["answer", "content filter flagged", fails(403, "Your input was flagged: my API key is not accepted")],
  ["answer", "content filter flagged", { status: 400, json: { error: { code: "content_filter" } } }],
  ["outage", "forbids the request", fails(403, "Forbidden")],
  ["outage", "limiting requests", { ...fails(429), headers: { "retry-after": "3600" } }],
  ["outage", "status 503", { ...fails(503), headers: { "x-should-retry": "false" } }],
  ["account", "no credit left", { status: 429, json: { error: { type: "insufficient_quota" } } }],
  ["account", "no credit left", fails(400, "Your credit balance is too low to access the API")],
  ["account", "no credit left", fails(402)],
  ["account", "no credit left", { json: { error: { code: 402, message: "Payment needed" } } }],
  ["setting", "does not accept the key", fails(401, `Incorrect API key provided: ${KEY}`)],
  ["setting", 'no model named "small"', fails(404, "The model `small` does not exist.")],
  ["setting", 'no model named "small"', fails(400, "Invalid model name passed in")],
  ["setting", "ends in /v1", { status: 404, json: { detail: "Not Found" } }],
])("names the cause of a failure after one request (%#: %s, %s)", async (fault, cause, answer) => {
  const { server, model } = await start(answer);
  const error = await model.ask("A digest").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ModelError);
  expect(error).toMatchObject({ fault, message: expect.stringContaining(cause) });
  expect(error.message).not.toContain(KEY);
  expect(server.requests).toHaveLength(1);
});

it("gives up on a silent server", async () => {
  const { model } = await start({ connection: "hang" }, { seconds: 0.05 });
  await expect(model.ask("A digest")).rejects.toThrow("gave no answer within 0.05 s");
});

it.each([301, 302, 307, 308])("follows no %i", async (status) => {
  const elsewhere = await startModel(says(1));
  const { model } = await start({ status, headers: { location: `${elsewhere.url}/chat/completions` }, raw: "" });
  await expect(model.ask("A digest")).rejects.toThrow("redirects");
  expect(elsewhere.requests).toEqual([]);
});

describe("a passing failure", () => {
  const inTurn =
    (...answers) =>
    () =>
      answers.shift() ?? says(0.7);
  const AT_ONCE = { "retry-after": "0" };

  it.each([429, 500, 502, 503, 529])("with status %i is retried", async (status) => {
    const { server, model } = await start(inTurn({ ...fails(status), headers: AT_ONCE }));
    expect((await model.ask("One")).setUp).toBe(0.7);
    expect(server.requests).toHaveLength(2);
  });

  it("is retried three times, and then counts as an outage", async () => {
    const { server, model } = await start({ ...fails(503), headers: AT_ONCE });
    await expect(model.ask("One")).rejects.toMatchObject({ fault: "outage" });
    expect(server.requests).toHaveLength(4);
  });

  it.each([
    [{ "retry-after": "2" }, 2000],
    [{ "retry-after": "2", "retry-after-ms": "150" }, 150],
    [{ "retry-after": "soon" }, null],
    [{}, null],
  ])("with the headers %j asks for a wait of %s ms", (headers, wait) => {
    expect(requestedWait(new Headers(headers))).toBe(wait);
  });

  it("holds back every request for as long as the server asked, until it is interrupted", async () => {
    const stop = new AbortController();
    const { server, model } = await start(inTurn({ ...fails(429), headers: { "retry-after": "50" } }));
    const first = model.ask("One", stop.signal).catch((error) => error);
    await vi.waitFor(() => expect(server.requests).toHaveLength(1));
    await delay(100);
    const second = model.ask("Two", stop.signal).catch((error) => error);
    await delay(100);
    stop.abort();
    for (const error of await Promise.all([first, second])) expect(error.message).toContain("interrupted");
    expect(server.requests).toHaveLength(1);
  });
});

it("stops a request at once when it is interrupted, and sends none afterwards", async () => {
  const stop = new AbortController();
  const { server, model } = await start(() => {
    stop.abort();
    return { connection: "hang" };
  });
  for (const digest of ["One", "Two"]) await expect(model.ask(digest, stop.signal)).rejects.toThrow("interrupted");
  expect(server.requests).toHaveLength(1);
});

it.each([
  fails(400, "This model's maximum context length is 1024 tokens, and max_tokens is 4096"),
  { status: 400, json: { error: { type: "exceed_context_size_error" } } },
  fails(400, "The input is longer than the model's context length"),
  fails(413),
])("asks again with less after an overflow (%#)", async (overflow) => {
  const { server, model } = await start(({ text }) => (text.length > 3000 ? overflow : says(0.7)));
  expect((await model.ask(`The error${" and more".repeat(1000)}`)).setUp).toBe(0.7);
  expect(server.requests.map(({ body }) => body.max_tokens)).toEqual([4096, 2048, 1024]);
  expect(server.requests[2].text).toMatch(/^The error/);
  server.answer = overflow;
  await expect(model.ask("Two")).rejects.toThrow("too short a context");
});

it("sends requests in turn, and whole, to a server whose one context they fill together", async () => {
  let open = 0;
  const { server, model } = await start(async () => {
    const isAlone = ++open === 1;
    await delay(20);
    open--;
    return isAlone ? says(0.7) : fails(500, "Context size has been exceeded.");
  });
  const opinions = await Promise.all(["One", "Two", "Three", "Four"].map((text) => model.ask(text)));
  expect(opinions.map(({ setUp }) => setUp)).toEqual([0.7, 0.7, 0.7, 0.7]);
  expect(new Set(server.requests.map(({ body }) => body.max_tokens))).toEqual(new Set([4096]));
});

describe("a server that refuses part of the request", () => {
  const partsOf = ({ body }) => [...Object.keys(body).slice(2), ...(body.messages.length > 1 ? ["system"] : [])];
  const ALL = ["max_tokens", "response_format", "system"];

  it.each([
    [
      "max_tokens",
      fails(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
      ["max_completion_tokens", "response_format", "system"],
    ],
    ["response_format", fails(400, "This response_format type is unavailable now"), ["max_tokens", "system"]],
    ["response_format", fails(500, "response_format type must be one of"), ["max_tokens", "system"]],
    ["system", fails(400, "System role not supported"), ["max_tokens", "response_format"]],
  ])("is asked without %s from then on, if it names it (%#)", async (part, refusal, left) => {
    const { server, model } = await start((request) => (partsOf(request).includes(part) ? refusal : says(0.7)));
    expect([(await model.ask("One")).setUp, (await model.ask("Two")).setUp]).toEqual([0.7, 0.7]);
    expect(server.requests.slice(1).map(partsOf)).toEqual([left, left]);
  });

  it("gets one plain request after an odd refusal, and the next in full", async () => {
    const answers = [fails(400)];
    const { server, model } = await start(() => answers.shift() ?? says(0.7));
    for (const digest of ["One", "Two"]) await model.ask(digest);
    expect(server.requests.map(partsOf)).toEqual([ALL, [], ALL]);
  });

  it("fails for that report alone if the plain request is refused too", async () => {
    const { model } = await start(fails(400));
    await expect(model.ask("One")).rejects.toMatchObject({ fault: "answer" });
  });
});

describe("a batch", () => {
  const prompt = (digest) => opinionPrompt({ kind: "diagnosis", digest });

  it.each([
    [fails(401), 1],
    [fails(402), 1],
    [fails(403), 20],
    [fails(403, "Flagged by moderation"), 30],
    [completion({ content: "No idea" }), 30],
  ])("gives up only on a server that is of no use (%#)", async (answer, requests) => {
    const { server, model } = await start(answer);
    const batch = forBatch(model);
    for (let issue = 0; issue < 30; issue++)
      await expect(batch.send(prompt(`Issue ${issue}`))).rejects.toThrow(ModelError);
    expect(server.requests).toHaveLength(requests);
    expect(batch.tally()).toContain("0 of 30");
  });

  it("asks each question once", async () => {
    const { server, model } = await start(says(0.7));
    const batch = forBatch(model);
    await Promise.all(["One", "Two", "One"].map((digest) => batch.send(prompt(digest))));
    expect(server.requests).toHaveLength(2);
  });
});

it.each([
  [{ url: "" }, "TRIAGE_MODEL_URL and TRIAGE_MODEL go together"],
  [{ model: " " }, "go together"],
  [{ url: "localhost:8000" }, "must be a URL"],
  [{ url: `http://me:${KEY}@localhost/v1` }, "must hold no login"],
  [{ key: `${KEY}\nmore` }, "TRIAGE_MODEL_KEY holds a space"],
  [{ seconds: "1m" }, "must be a number of seconds"],
])("refuses a wrong setting without quoting it (%#)", (given, message) => {
  const read = () => readEndpoint({ url: "http://localhost/v1", model: "small", ...given }, VARIABLES);
  expect(read).toThrow(message);
  expect(read).not.toThrow(KEY);
});
