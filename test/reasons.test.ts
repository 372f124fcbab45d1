import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { asClause, asSentence, because, MESSAGES } from "../src/reasons/reason.js";

it("words a reason with its parameters, which may be reasons", () => {
  expect(asSentence(because("no-closing", { objection: because("closing-is-off", { verdict: "usage" }) }))).toBe(
    "No close suggestion: the suggest-close setting does not include usage.",
  );
});

it("takes a parameter as text, whatever it holds", () => {
  expect(asClause(because("signature-says", { text: "{{text}} $& $1" }))).toBe("{{text}} $& $1");
});

it("has no message that nothing gives", () => {
  const files = readdirSync("src", { recursive: true }).filter(
    (file) => file.endsWith(".ts") && !file.includes("messages/"),
  );
  const source = files.map((file) => readFileSync(`src/${file}`, "utf8")).join("");
  expect(Object.keys(MESSAGES).filter((id) => !source.includes(`"${id}"`) && !source.includes(` ${id}: `))).toEqual([]);
});
