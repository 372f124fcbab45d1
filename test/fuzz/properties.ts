import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { createSettings, InputError, renderSummary, triage } from "../../src/index.js";
import { logsIn } from "../failures/logs.js";
import { SAMPLES } from "../failures/samples.js";

const signatureFiles = readdirSync("signatures", { recursive: true })
  .filter((file) => file.endsWith(".yml") && !file.startsWith("tables"))
  .sort()
  .map((file) => readFileSync(`signatures/${file}`, "utf8"));

// Example lines of the catalogue lead the fuzzer into the explanations and their captures.
const faultLines = signatureFiles.flatMap((text) =>
  [...text.matchAll(/^ {4}- ["'](.+)["']$/gm)].map(([, line]) => line),
);

const CONFIG = `version: 1
project:
  packages: [tiles]
labels:
  environment: setup
suggest-close: [environment, usage]
signatures:
  disable: [toolchain/nvcc-missing]
components:
  grid/: Grid
`;

const BAIT = [
  "@octocat",
  " #12 ",
  "<script>",
  "<!-- traceback-triage -->",
  "\n```\n",
  "`",
  "![x](https://example.com/x)",
];
const COMMANDS = ["\n::error::x", "##[error]"];
const SYNTAX = [
  "\n",
  "\r",
  "\0",
  "\ufeff",
  "\ud800",
  "\t",
  ": ",
  "- ",
  "&a ",
  "*a",
  "<<: ",
  "!!binary ",
  "{{",
  "(",
  "[",
  "'",
  '"',
  "|",
];
const TOKEN = `hf_${"aB3dE5gH7j".repeat(3)}K9mN`;

const insertion = fc.oneof(
  fc.constantFrom(...BAIT, ...COMMANDS, ...SYNTAX, ` ${TOKEN} `, "__proto__", "constructor"),
  fc.string({ unit: "binary", maxLength: 4 }),
);

/** A good text with a few stretches replaced. */
const mutated = (texts) =>
  fc.tuple(texts, fc.array(fc.tuple(fc.nat(), fc.nat({ max: 6 }), insertion), { maxLength: 4 })).map(([text, edits]) =>
    edits.reduce((edited, [place, length, inserted]) => {
      const at = place % (edited.length + 1);
      return edited.slice(0, at) + inserted + edited.slice(at + length);
    }, text),
  );

const logs = [...SAMPLES, ...["blocks.txt", "frames.txt", "records.txt"].flatMap(logsIn)];
const log = mutated(fc.oneof(fc.constantFrom(...logs.map((sample) => sample.log)), fc.constantFrom(...faultLines)));
const body = fc.array(log, { minLength: 1, maxLength: 3 }).map((parts) => parts.join("\n"));
const markdown = new MarkdownIt({ html: true });
const settings = createSettings({ repo: "example/tiles" });

/** Throws if the reporter's text has become anything but text. */
function checkInert(text) {
  const tokens = markdown.parse(text, {}).flatMap((token) => token.children ?? token);
  const live = tokens.find(
    ({ type, content }) =>
      type === "image" ||
      (type.startsWith("html") && /<script|<!-- traceback/.test(content)) ||
      (type === "text" && /@octocat|#12\b/.test(content)),
  );
  if (live) throw new Error(`live ${live.type} in:\n${text}`);
  if (/##\[|^\s*::/m.test(text)) throw new Error(`a runner command in:\n${text}`);
}

function checkRefusal(error) {
  if (!(error instanceof InputError) || !error.message.startsWith("own.yml")) throw error;
}

export const PROPERTIES = {
  "parsers and renderers": fc.property(body, fc.option(body), (text, reply) => {
    const result = triage(
      { title: "It fails", body: text, comments: reply ? [{ role: "reporter", body: reply }] : [] },
      settings,
    );
    checkInert(result.comment ?? "");
    checkInert(renderSummary(result));
    if (JSON.stringify(result).includes(TOKEN)) throw new Error("a token is not masked");
    for (const { rootCause } of result.findings) {
      if (!/^[^\r\n]{1,1000}$/.test(rootCause.text)) throw new Error("a root cause is not one short line");
    }
  }),

  "config loader": fc.property(mutated(fc.constant(CONFIG)), (text) => {
    try {
      triage({ body: "sh: 1: nvcc: not found" }, createSettings({ config: { path: "own.yml", text } }));
    } catch (error) {
      checkRefusal(error);
    }
  }),

  "signature loader": fc.property(mutated(fc.constantFrom(...signatureFiles)), (text) => {
    const own = createSettings({ signatures: [{ path: "own.yml", text }] });
    own.problems.forEach(checkRefusal);
    // The file holds its own examples, so this runs whatever of it was accepted.
    triage({ body: text.replace(/^ +- ["']?/gm, "") }, own);
  }),
};
