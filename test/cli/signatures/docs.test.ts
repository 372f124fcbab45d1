import { readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { testOwnSignatures } from "../../../src/authoring/test.js";

test("the signatures in the manual pass their own tests", () => {
  const files = new MarkdownIt()
    .parse(readFileSync("docs/signatures.md", "utf8"), {})
    .filter(({ type, info }) => type === "fence" && info === "yaml")
    .map(({ content, map }) => ({ path: `the block at line ${map[0]}`, text: content }));
  expect(testOwnSignatures(files)).toMatchObject({ signatures: 3, failures: [] });
});
