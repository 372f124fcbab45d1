import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { pagesWithFigures } from "../scripts/accuracy/publish.js";
import { MODEL_INPUTS, WORKFLOW } from "../src/cli/init/workflow.js";
import { createSettings, triage } from "../src/index.js";

const read = (file) => readFileSync(file, "utf8");
const readme = read("README.md");

test("the README shows the comment that the bot writes for its example", () => {
  const settings = createSettings({ repo: "kvcache-ai/Mooncake" });
  const { comment, labels } = triage({ body: read("examples/nvcc-missing.log") }, settings);
  expect(labels).toEqual(["triage: environment", "triage: suggest-close"]);
  expect(readme.replace(/^> ?/gm, "")).toContain(comment);
});

test("the README shows the workflows that `init` writes", () => {
  expect(readme).toContain(WORKFLOW);
  expect(readme).toContain(MODEL_INPUTS);
  expect(read("examples/workflow-with-model.yml")).toBe(WORKFLOW + MODEL_INPUTS);
});

test.each(pagesWithFigures())("%s shows the figures of docs/figures.json", (path, text) => {
  expect(read(path)).toBe(text);
  expect(text).toMatch(/<!-- figures -->\n(?:\|.+\n)+<!-- \/figures -->/);
});

const pages = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  "SECURITY.md",
  ...readdirSync("docs").map((name) => `docs/${name}`),
];
const anchorsOf = (text) =>
  [...text.matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(pages.filter((page) => page.endsWith(".md")))(
  "every link within the repository leads somewhere: %s",
  (page) => {
    for (const [, path, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)\s]+))?\)/g)) {
      const target = read(path === "" ? page : join(dirname(page), path));
      if (anchor) expect(anchorsOf(target), `${path}#${anchor}`).toContain(anchor);
    }
  },
);
