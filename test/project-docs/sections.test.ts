import { expect, it } from "vitest";
import { relativeAddress } from "../../src/diagnose/ownership/addresses.js";
import { readDocs } from "../../src/project-docs/sections.js";

const links = (text, path = "faq.md") => readDocs([{ path, text }]).sections.map(({ link }) => link);
const anchors = (text, path = "faq.md") => links(text, path).map(({ anchor }) => anchor);

it.each([
  ["## What's `go_rule()` for?", "whats-go_rule-for"],
  ["## **Bold** and [linked](https://example.com/a_b) _words_ ##", "bold-and-linked-words"],
  ["## CUDA / ROCm &amp; 12.1", "cuda--rocm--121"],
  ["## 🚀 Launch", "-launch"],
  ["## 安装失败，怎么办？", "安装失败怎么办"],
  ["Underlined title\n---", "underlined-title"],
  ['<h2 align="center">In <b>HTML</b></h2>', "in-html"],
])("gives %j GitHub's anchor", (heading, anchor) => {
  expect(anchors(`${heading}\n\nText.`)).toEqual([anchor]);
});

it("numbers repeated headings, and names each by its parent", () => {
  const page = "# Build\n## Fix\n# Run\n## Fix\n## Fix 1";
  expect(links(page).map(({ anchor, title }) => `${anchor} ${title}`)).toEqual([
    "build Build",
    "fix Build: Fix",
    "run Run",
    "fix-1 Run: Fix",
    "fix-1-1 Fix 1",
  ]);
});

it("takes no heading from front matter, code or comments, however the file was saved", () => {
  const page = "---\ntitle: FAQ\n---\nIntro.\n\n```sh\n# a comment\n```\n\n<!--\n# Hidden\n-->\n\n# Shown\n";
  expect(anchors(page)).toEqual(["", "shown"]);
  expect(anchors(`\ufeff${page.replaceAll("\n", "\r\n")}`)).toEqual(["", "shown"]);
});

it("reads the titles of reStructuredText, and not its tables, code or transitions", () => {
  const page = [
    ".. _label:",
    "####\n FAQ\n####\n.. highlight:: shell",
    "Testing with ``ib_write``\n=========================",
    "Errors\n------\nText.",
    "----------",
    ".. code:: shell\n\n  not a title\n  -----------",
    "=====  =====\nA      B\n=====  =====",
    "See :ref:`RoCE <roce>` (v2)\n===========================",
    "Errors\n------",
  ].join("\n\n");
  expect(anchors(page, "faq.rst")).toEqual(["faq", "testing-with-ib_write", "errors", "see-roce-v2", "errors-1"]);
  expect(links(page, "faq.rst").at(-1).title).toBe("See RoCE (v2): Errors");
});

it("lets only a plain title and a safe address out of a page", () => {
  const [link] = links("# `](https://example.com) @team #12 <img src=x> <!-- a` \u202e*b*", "docs/faq (old).md");
  expect(link.title).toBe("(https example.com) team 12 img src=x -- a b");
  expect(relativeAddress(link)).toMatch(/^docs\/faq%20%28old%29\.md#[\w-]+$/);
  expect(links("# A", "../faq.md")).toEqual([]);
});
