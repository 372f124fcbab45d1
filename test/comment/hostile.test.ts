import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { safeLogLine, safeLogText } from "../../src/log/safe-line.js";
import { renderSummary } from "../../src/result/summary.js";
import { advised, diagnosis, explanation, finding, policy, unexplained, worded } from "../advice/examples.js";

const markdown = new MarkdownIt({ html: true, linkify: true });
const TOKEN = `hf_${"qW3eR7tY1uI9oP5aS2dF8gH4jK6lZ0".repeat(2).slice(0, 34)}`;
const PIECES = [
  ...[
    "`",
    "``",
    "```",
    "~~~",
    "\n",
    "\r",
    "\n\n",
    " ",
    "    ",
    "\\",
    "*",
    "_",
    "|",
    "> ",
    "# ",
    "1. ",
    "$",
    "\0",
    "\u001b[2J",
    "\ud83d",
  ],
  ...[
    "@evil",
    "#4242",
    "GH-4242",
    "evil/repo#4242",
    "https://evil.example",
    "www.evil.example",
    "evil.com",
    "&#64;evil",
  ],
  ...["[x](https://evil.example)", "![x](//evil.example)", "<img src=x>", "</details>", "</sub>", "<!--", "-->"],
  ...[
    "<!-- traceback-triage -->",
    "::error::x",
    "##[error]x",
    "#\u200b#[",
    ":\u200d:",
    "\u2028",
    "\u202e",
    ` ${TOKEN} `,
    "word",
  ],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 14 }).map((pieces) => pieces.join(""));

/** Puts the text in every place that a report can reach. */
function outputs(text, turn) {
  const frames = [{ file: text, line: 1, function: text }];
  const reached = { rootCause: { line: 1, text }, source: `${text}.log`, consequences: [text], frames };
  const findings = [
    finding({ ...reached, blockers: [worded(text)] }),
    unexplained({ ...reached, verdict: "upstream", upstream: { package: text, tracker: null } }),
    unexplained({ ...reached, later: true }),
  ];
  const facts = { gpu: text, packages: { [text]: text } };
  const found = diagnosis(findings, { turn, facts, reasons: [worded(text)], unread: [{ source: text, reason: text }] });
  const advice = advised(found, policy());
  const own = [{ file: `/opt/rocket/${text}`, line: 1, function: `in ${text}` }];
  const bug = diagnosis([unexplained({ ...reached, frames: own })], {
    facts: { gpu: text, project: text, model: text, command: text },
  });
  const brief = advised(bug, policy(), { adviceRequested: true, latestRelease: text });
  return [advice.comment, renderSummary(advice), brief.comment];
}

const tokensOf = (text) => markdown.parse(text, {}).flatMap((token) => [token, ...(token.children ?? [])]);
const structure = (text) =>
  tokensOf(text).flatMap(({ type, content }) =>
    ["text", "code_inline"].includes(type) ? [] : [type.startsWith("html") ? content : type],
  );

it("keeps report text inert in the comment and the summary", () => {
  const property = fc.property(hostile, fc.constantFrom(null, "new-failure", "fix-failed"), (text, turn) => {
    const harmless = outputs("word", turn);
    for (const [index, output] of outputs(`x ${text}`, turn)
      .concat(outputs(`${text} x`, turn))
      .entries()) {
      expect(structure(output)).toEqual(structure(harmless[index % 3]));
      const visible = tokensOf(output).flatMap(({ type, content }) => (type === "text" ? [content] : []));
      expect(visible.join(" ")).not.toMatch(/@evil|#4242|GH-4242|evil\.example|\$/);
      expect(output).not.toMatch(/<!--|##\[|^\s*::|[^\P{C}\n]/mu);
      expect(output).not.toContain(TOKEN);
    }
  });
  fc.assert(property, { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 150) });
});

it("keeps an address from ending its own link", () => {
  const tracker = "https://example.com/a> @evil <b";
  const found = diagnosis([unexplained({ verdict: "upstream", upstream: { package: "vllm", tracker } })]);
  expect(advised(found, policy()).comment).toContain("<https://example.com/a%3E%20@evil%20%3Cb>");
});

it("stays within GitHub's limits whatever the findings hold", () => {
  const long = "word ".repeat(400);
  const ticks = "`".repeat(5000);
  const wordy = {
    title: long,
    cause: long.repeat(2),
    fix: long.repeat(2),
    check: ticks,
    projectBugIf: long,
    support: [long, long, long],
  };
  const findings = Array.from({ length: 100 }, (_, n) =>
    finding({
      rootCause: { line: n, text: ticks },
      source: ticks,
      later: n % 2 === 0,
      consequences: Array(40).fill(ticks),
      frames: Array(40).fill({ file: ticks, line: 1, function: null }),
      explanation: explanation({
        ...wordy,
        id: `a/${n}`,
        links: Array(100).fill(`https://example.com/${"a".repeat(900)}`),
      }),
    }),
  );
  const unread = Array(100).fill({ source: ticks, reason: "` ".repeat(999) });
  for (const turn of [null, "new-failure"]) {
    const found = diagnosis(findings, { turn, unread, reasons: Array(100).fill(worded(long)) });
    const advice = advised(found, policy());
    expect(advice.comment).toContain("Likely cause");
    expect(advice.comment.length).toBeLessThan(65_000);
    expect(Buffer.byteLength(renderSummary(advice))).toBeLessThan(2 ** 20);
  }
});

it.each([
  ["  ::add-mask::x", "  : :add-mask::x"],
  ["a ##[error]b ###[c", "a ## [error]b ### [c"],
  ["#\u200b#[error]", "## [error]"],
  ["a\n::error::b\u001b[2J", "a ::error::b [2J"],
  [`token ${TOKEN}`, "token ***"],
  ["std::bad_alloc 显存不足 🙂", "std::bad_alloc 显存不足 🙂"],
])("makes %j safe to print", (text, safe) => {
  expect(safeLogLine(text)).toBe(safe);
});

it("makes each line of a text safe", () => {
  expect(safeLogText("a\n:::error::b\nc\r::warning::d")).toBe("a\n: ::error::b\nc ::warning::d");
});
