import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { explain, fault } from "../fixtures.js";

const missing = fault("a/a", "missing <(?P<name>.+)>", {
  title: "`{{name}}` is missing",
  cause: "{{name}} was not found.",
  check: "which {{name}}",
  fix: [
    { when: { facts: { os: "macos" } }, text: "On a Mac." },
    "Build `{{ name }}` for torch {{packages.torch}}.",
    "Install `{{name}}`.",
    "Install it.",
  ],
});

test("uses the first alternative that holds and can be filled", () => {
  const fix = (facts) => explain(missing, "missing <ninja>", { facts }).fix;
  expect(fix({ os: "macos" })).toBe("On a Mac.");
  expect(fix({ packages: { torch: "2.5.1+cu121" } })).toBe("Build `ninja` for torch 2.5.1+cu121.");
  expect(fix({ packages: { torch: "2.5 @admin" } })).toBe("Install `ninja`.");
});

test.each(["libstdc++.so.6", "infiniband/verbs.h", "/dev/shm", "flash_attn", "cuda:0"])("fills in %s", (name) => {
  expect(explain(missing, `missing <${name}>`)).toMatchObject({
    title: `\`${name}\` is missing`,
    check: `which ${name}`,
  });
});

test.each([
  ...["a b", "a;id", "$(id)", "a`b", "a|b", "a'b", "-rf", "*", "~", "../x", "{{name}}", "a".repeat(121), "pаypal"],
  ...["@admin", "#1", "GH-1", "https://x.example", "www.x.example", "//x.example", "[a](b)", "<b>"],
  `hf_${"aB3".repeat(12)}`,
  `hf_${"x".repeat(34)}`,
])("keeps %s out of every text", (name) => {
  expect(explain(missing, `missing <${name}>`)).toMatchObject({
    title: "`<name>` is missing",
    cause: "`<name>` was not found.",
    check: null,
    fix: "Install it.",
  });
});

test("a capture renders as plain text", () => {
  const markdown = new MarkdownIt({ html: true });
  const name = fc.string({ unit: fc.constantFrom(..."a_./:+-*"), minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(name, (text) => {
      const html = markdown.renderInline(explain(missing, `missing <${text}>`).cause);
      expect([`${text} was not found.`, "<code>&lt;name&gt;</code> was not found."]).toContain(html);
    }),
    { seed: 1, numRuns: 300, examples: [["__a__"]] },
  );
});

test("only the table names a package, even where a capture has that name", () => {
  const signature = fault("a/a", "No module named (?P<package>\\S+)", {
    lookup: { table: "modules", key: "package" },
    fix: ["Run `{{install}}` for {{package}}.", "Find out which package has it."],
  });
  const fix = (name) =>
    explain(signature, `No module named ${name}`, { tables: { modules: { cv2: { pip: "opencv-python" } } } }).fix;
  expect(fix("cv2")).toBe("Run `python -m pip install opencv-python` for opencv-python.");
  expect(fix("reqeusts")).toBe("Find out which package has it.");
});
