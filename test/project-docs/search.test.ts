import { expect, it } from "vitest";
import { MAX_EXCERPT_LENGTH, searchDocs } from "../../src/project-docs/search.js";
import { readDocs } from "../../src/project-docs/sections.js";

const text = `# Valves
If \`Valve XXX is not open\` appears, turn it.
# Docker containers
${"Some words on something else entirely.\n\n".repeat(100)}
A docker container needs more shared memory than it gets by default.
# Weather
Wind delays a launch. So does rain on the pad, and fog near a container.
# 网络
多机通信超时的时候请检查防火墙。`;
const docs = readDocs([{ path: "faq.md", text }]);
const anchors = (title, ...errors) => searchDocs(docs, { title, errors }).map(({ link }) => link.anchor);

it("puts the section that quotes the error before those that share the title's words", () => {
  expect(anchors("Too little shared memory in a Docker container", "Valve lox is not open")).toEqual([
    "valves",
    "docker-containers",
  ]);
});

it("gives the part of a long section that matches", () => {
  const [excerpt] = searchDocs(docs, { title: "Docker container: shared memory is too small", errors: [] });
  expect(excerpt.text).toContain("needs more shared memory");
  expect(excerpt.text.length).toBeLessThanOrEqual(MAX_EXCERPT_LENGTH);
});

it("searches Chinese", () => {
  expect(anchors("多机通信超时")).toEqual(["网络"]);
});

it("gives nothing that only shares scattered words", () => {
  expect(anchors("Fog delays", "KeyError: 'tokenizer'")).toEqual([]);
  expect(anchors("")).toEqual([]);
});

it("gives at most three sections", () => {
  const filler = Array.from({ length: 40 }, (_, at) => `# Other ${at}\nNothing.`);
  const alike = [..."abcde"].map((name) => `# ${name}\nCheck the gimbal_lock.`);
  const many = readDocs([{ path: "faq.md", text: [...filler, ...alike].join("\n") }]);
  expect(searchDocs(many, { title: "gimbal_lock", errors: [] })).toHaveLength(3);
});
