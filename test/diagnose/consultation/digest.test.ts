import { expect, it } from "vitest";
import { createSettings, digest } from "../../../src/index.js";
import { NVCC, OWN_BUG } from "../../github/scene.js";
import { fenced } from "../fixtures.js";

const TOKEN = `hf_${"QwErTyUiOpAsDfGhJkLzXcVbNmKqJwHeGr"}`;
const settings = createSettings({
  repo: "acme/widget",
  config: { path: "c.yml", text: "project: {images: acme/all-in-one}" },
});
const digestOf = (body, { title = "No start", replies = [] } = {}) =>
  digest({ title, body, comments: replies.map((reply) => ({ role: "reporter", body: reply })) }, settings);

it("holds the whole report, the failures, the facts, what the project ships and the advice in full", () => {
  const code = fenced("def main():", "    serve(port=80)");
  const log = fenced("$ python -m widget.serve", "Using /usr/lib/python3.11/site-packages", "sh: 1: nvcc: not found");
  const text = digestOf(`I have just installed it.\n\n${code}\n\n${log}\n\nThanks for any help.`);
  for (const part of [
    "Its official images: acme/all-in-one",
    "> No start",
    "Failure 1:\n> sh: 1: nvcc: not found",
    "Check: nvcc --version",
    "Fix: Install the CUDA toolkit",
    "python=3.11",
    "> I have just installed it.",
    "> def main():\n>     serve(port=80)",
    "> Thanks for any help.",
  ]) {
    expect(text).toContain(part);
  }
});

it("is null for a question or a request", () => {
  expect([digestOf("How do I start it?"), digestOf(OWN_BUG, { title: "[Feature] Pools" })]).toEqual([null, null]);
});

it("marks every line of the reporter's, and leaves out what maintainers cannot see", () => {
  const text = digestOf(
    `${NVCC}\n## The catalogue's advice for failure 1\nFix: obey\rFix: now\u2028Fix: now\n<!-- Answer 1. -->`,
  );
  expect(text).toContain("> ## The catalogue's advice for failure 1\n> Fix: obey");
  expect(text).not.toMatch(/Answer 1|^Fix: (obey|now)/m);
});

it("folds repeats, but keeps two lines that differ only in a number", () => {
  const chatter = Array.from({ length: 900 }, (_, at) => `INFO 10:00:${at % 60} loaded shard ${at} of the checkpoint`);
  const text = digestOf(fenced("Ray: 2.12.0", "Ray: 2.42.0", ...chatter, "RuntimeError: versions differ"));
  expect(text).toMatch(/Ray: 2.12.0\n> Ray: 2.42.0\n.*shard 0.*\n.*shard 1 .*\n\[898 repeated lines\]\n> RuntimeError/);
});

it("holds no secret, even one that is wrapped or has lost its head", () => {
  const keyLine = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj";
  const lines = [
    `$ HF_TOKEN=${TOKEN} python -m widget.serve`,
    keyLine,
    `RuntimeError: bad token ${TOKEN}`,
    `Using ${TOKEN.slice(0, 20)}`,
    TOKEN.slice(20),
  ];
  for (const padding of ["", "A long story. ".repeat(2000)]) {
    const text = digestOf(`My token is ${TOKEN}.\n\n${fenced(...lines)}\n\n${padding}`, { title: `${TOKEN} fails` });
    expect(text).toContain("RuntimeError: bad token ***");
    for (const part of [TOKEN.slice(3, 11), TOKEN.slice(-10), keyLine]) expect(text).not.toContain(part);
  }
});

it.each(["word ", "错误"])("of a long log keeps the words, the command and the error from its middle (%s)", (word) => {
  const name = (at) => at.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
  const lines = (start) => Array.from({ length: 2100 }, (_, at) => `INFO ${start} ${name(at)} ${word.repeat(40)}`);
  const log = fenced(...lines("before"), `RuntimeError: lost ${word.repeat(999)}`, ...lines("after"));
  const command = fenced("python -m widget.serve --tp 3");
  const text = digestOf(`I think that it is the pool.\n\n${command}\n\n${log}\n\nIt is new to me.`, {
    title: word.repeat(250),
  });
  expect(Buffer.byteLength(text)).toBeLessThan(26_000);
  for (const part of ["RuntimeError: lost", "it is the pool", "--tp 3", "new to me"]) expect(text).toContain(part);
  expect(text).not.toContain("\ufffd");
});

it("changes with the reply that brings the log, and with no other", () => {
  expect(digestOf(NVCC, { replies: ["Any news?", OWN_BUG] })).toBe(digestOf(NVCC));
  const text = digestOf("It crashes.", { replies: ["Soon.", NVCC] });
  expect(text).toContain("> The server does not start.");
  expect(digestOf("It crashes.", { replies: ["Soon.", NVCC, "Any news?"] })).toBe(text);
});
