import { expect, it } from "vitest";
import { filledSections } from "../../../src/diagnose/report/sections.js";
import { readTemplates, withoutTemplateLines } from "../../../src/diagnose/report/templates.js";
import { createSettings, triage } from "../../../src/index.js";

const MARKDOWN = `## Steps to reproduce
Tell us how to make it fail.
<!--
ValueError: the tank is empty
-->
**Expected behaviour**: say what should happen
\`\`\`text
# Put the launch script here
RuntimeError: your error message goes here
\`\`\`
- [ ] I have read the manual
OS: Linux`;
const FORM = `name: Bug
body:
  - type: markdown
    attributes:
      value: Thanks for filing a bug!
  - type: textarea
    attributes:
      label: The error that you got
      description: |
        Paste all of it, such as:
        \`\`\`
        OSError: the valve is stuck
        \`\`\`
      placeholder: |
        Describe the failure in detail
        ValueError: stage two has no fuel
      value: My launch command was this
  - type: dropdown
    attributes:
      label: Impact
      options: [The launch was lost]
  - type: checkboxes
    attributes:
      label: Checks
      options:
        - label: I searched the other issues
`;
const markdown = readTemplates([{ path: "bug.md", text: `---\nname: Report a bug\n---\n${MARKDOWN}` }]);
const form = readTemplates([{ path: "bug.yml", text: FORM }]);
const rootOf = (body) => triage({ body }, createSettings()).findings[0]?.rootCause;

it("empties a template's sentences, and keeps its headings, fences, comments and short lines", () => {
  expect(withoutTemplateLines(MARKDOWN, markdown)).toBe(
    "## Steps to reproduce\n\n<!--\nValueError: the tank is empty\n-->\n**Expected behaviour**:\n```text\n\n\n```\n\nOS: Linux",
  );
});

it("leaves the reporter's error as the root cause, on its own line", () => {
  const body = `${MARKDOWN}\n\n\`\`\`\nValueError: the tank is empty\n\`\`\``.replaceAll("\n", "\r\n");
  expect(rootOf(MARKDOWN).text).toContain("goes here");
  expect(rootOf(withoutTemplateLines(MARKDOWN, markdown))).toBeUndefined();
  expect(rootOf(withoutTemplateLines(body, markdown))).toEqual({ line: 15, text: "ValueError: the tank is empty" });
});

it("leaves a section empty that holds only the template's words", () => {
  const body = "## Steps to reproduce\nTell us how to make it fail.";
  expect(filledSections(body)).toEqual(["steps to reproduce"]);
  expect(filledSections(withoutTemplateLines(body, markdown))).toEqual([]);
});

it("takes a line only as often as the template has it", () => {
  const line = "RuntimeError: your error message goes here";
  expect(withoutTemplateLines(`${line}\n${line}`, markdown)).toBe(`\n${line}`);
});

it.each([
  ["Thanks for filing a bug!", ""],
  ["Paste all of it, such as:", ""],
  ["Describe the failure in detail", ""],
  ["  My launch  command was this", ""],
  ["- [ ] I searched the other issues", ""],
  ["- [x] I searched the other issues", "- [x] …"],
])("takes a form's %j out", (line, left) => {
  expect(withoutTemplateLines(line, form)).toBe(left);
});

it.each([
  "### The error that you got",
  "ValueError: stage two has no fuel",
  "OSError: the valve is stuck",
  "The launch was lost",
])("keeps %j, which is a form's heading, example or choice", (line) => {
  expect(withoutTemplateLines(line, form)).toBe(line);
});

it("passes over a broken form", () => {
  expect(
    readTemplates([
      { path: "a.yml", text: "body: [" },
      { path: "bug.yml", text: FORM },
    ]),
  ).toEqual(form);
});
