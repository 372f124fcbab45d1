import { expect, it } from "vitest";
import { stringify } from "yaml";
import { parseConfig } from "../../src/config/config.js";
import { proposeRequired } from "../../src/project-docs/required.js";

const field = (label, description = "", type = "textarea", required = true) => ({
  type,
  attributes: { label, description },
  validations: { required },
});
const form = (name, ...body) => ({ path: `${name}.yml`, text: stringify({ name, body }) });

it("proposes what the bug form requires, with the commands that it names, as valid config", () => {
  const required = proposeRequired(
    [
      form("Documentation issue", field("Which page?")),
      form(
        "🐞 Bug report",
        field("Describe the bug"),
        field("Python version", "Run `python --version`", "input"),
        field("Which version of Rocket are you using?", "See `rocket --version`", "input"),
        field("Your environment", "Run:\n```sh\nwget https://example.com/collect_env.py\npython collect_env.py\n```"),
        field("Steps to reproduce"),
        field("Relevant logs"),
        field("Anything else?", "", "textarea", false),
      ),
    ],
    ["rocket"],
  );
  expect(required).toEqual({
    version: "rocket --version",
    environment: "python collect_env.py",
    sections: ["Steps to reproduce"],
  });
  expect(parseConfig(stringify({ required }), "c.yml").required).toHaveLength(3);
});

it("falls back on a form for issues in general", () => {
  expect(proposeRequired([form("Report an issue", field("Version", "", "input"))], [])).toEqual({ version: true });
});

it.each([
  ["only a description is required", form("Bug", field("Bug Report"))],
  ["no form is for bugs", form("Feature request", field("Motivation"))],
  ["the form is broken", { path: "bug.yml", text: "name: [Bug" }],
  ["the template is Markdown, which requires nothing", { path: "bug.md", text: "## Version" }],
])("proposes nothing when %s", (_, file) => {
  expect(proposeRequired([file], ["rocket"])).toBeNull();
});
