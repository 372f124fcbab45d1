import { expect, it } from "vitest";
import { botQuoteRemover } from "../../src/comment/bot-quotes.js";
import { HEADINGS } from "../../src/comment/text.js";

const COMMENT = "**Cause probable : il manque le compilateur.**\n\n```text\nsh: 1: nvcc: not found here\n```";
const withoutQuotes = botQuoteRemover(COMMENT);

it.each([
  ["a sentence of the comment, in any language", "> **Cause probable : il manque le compilateur.**"],
  ["the bot's name", "> Écrit par traceback-triage"],
  ...Object.values(HEADINGS).map((heading) => [`the heading ${heading}`, `> **2. ${heading}: an older text**`]),
])("blanks a quote that holds %s, and keeps the line numbers", (_, line) => {
  expect(withoutQuotes(`${line}\n> ValueError: x\n\nMine`)).toBe("\n\n\nMine");
});

it("keeps a quoted log, although the comment shows the same line", () => {
  expect(withoutQuotes("> sh: 1: nvcc: not found here")).toBe("> sh: 1: nvcc: not found here");
});
