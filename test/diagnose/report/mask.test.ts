import { expect, it } from "vitest";
import { maskFacts, maskFailure } from "../../../src/diagnose/report/mask.js";

const KEY = "Zq8vLm2RtY7wPx4KdN9b";
const frame = { file: "app.py", line: 3, function: "main" };
const CLEAN = { root: { number: 4, text: "refused" }, exception: null, frames: [frame], consequences: [], nearby: [] };

it.each([
  ["root line", (text) => ({ root: { number: 4, text } })],
  ["exception's type", (text) => ({ exception: { type: text, message: "refused" } })],
  ["exception's message", (text) => ({ exception: { type: "OSError", message: text } })],
  ["exception's cause", (text) => ({ exception: { type: "A", message: "b", cause: { type: "C", message: text } } })],
  ["frame's file", (text) => ({ frames: [{ ...frame, file: `https://example.test/${text}/app.js` }] })],
  ["frame's function", (text) => ({ frames: [{ ...frame, function: text }] })],
  ["consequences", (text) => ({ consequences: ["stopped", text] })],
  ["nearby lines", (text) => ({ nearby: [text, "retrying"] })],
])("masks a key in a failure's %s, and keeps the rest", (_, holding) => {
  expect(maskFailure({ ...CLEAN, ...holding(KEY) })).toEqual({ ...CLEAN, ...holding("***") });
});

it("masks the model, and each value of the command that is not plainly harmless", () => {
  const facts = { os: "linux", model: `acme/${KEY}`, command: "python serve.py --port 80 --unlock sunflower" };
  expect(maskFacts(facts)).toEqual({
    os: "linux",
    model: "acme/***",
    command: "python serve.py --port 80 --unlock ***",
  });
});
