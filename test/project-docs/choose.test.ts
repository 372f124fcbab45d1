import { expect, it } from "vitest";
import { choosePages, chooseTemplates, MAX_PAGES, namedPages } from "../../src/project-docs/choose.js";

const listed = (...paths) => paths.map((path) => ({ path }));

it("finds help pages by their own name or their folder's, the shallowest first and copies last", () => {
  const wanted = [
    "KNOWN_ISSUES.md",
    "docs/error-code.md",
    "docs/常见问题.md",
    "docs/guide/gpu-troubleshooting.rst",
    "docs/source/FAQ/network.rst",
    "FAQ.zh-CN.md",
    "docs/ja/faq.md",
  ];
  const others = ["README.md", "docs/faq.png", "docs/faquir.md", "third_party/fmt/FAQ.md", "tests/faq.md"];
  expect(choosePages(listed(...others, ...wanted.toReversed()))).toEqual(wanted);
});

it("takes the files and folders that config names instead, in its order", () => {
  const files = listed("FAQ.md", "README.md", "help/a.md", "help/a.py", "helper/b.md");
  expect(choosePages(files, namedPages(["./help/", "README.md"]))).toEqual(["help/a.md", "README.md"]);
  expect(choosePages(files, namedPages(false))).toEqual([]);
});

it("keeps within its limits on the number and size of pages", () => {
  const pages = (size) => Array.from({ length: 30 }, (_, at) => ({ path: `faq/${at}.md`, size }));
  expect([100, 190_000, 300_000].map((size) => choosePages(pages(size)).length)).toEqual([MAX_PAGES, 3, 0]);
});

it.each(["../faq.md", "docs/../../faq.md", "/etc/faq.md", "faq](x).md", "faq\n.md", "@team/faq.md"])(
  "never chooses the path %j",
  (path) => {
    expect(choosePages(listed(path))).toEqual([]);
  },
);

it("finds templates, forms and the single template of old", () => {
  const wanted = [".github/ISSUE_TEMPLATE/a.md", ".github/ISSUE_TEMPLATE/b.yaml", ".github/issue_template.md"];
  const others = [".github/ISSUE_TEMPLATE/config.yml", "lib/.github/ISSUE_TEMPLATE/a.md", ".github/ISSUE_TEMPLATE"];
  expect(chooseTemplates(listed(...others, ...wanted))).toEqual(wanted);
});
