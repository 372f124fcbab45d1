// What `--explain` adds: the evidence behind each decision.
import type { Facts } from "../../catalog/facts.js";
import { code, paragraphs, prose } from "../../comment/markdown.js";
import type { EvidenceKind } from "../../failures/failure.js";
import type { Result, WordedFinding } from "../../result/result.js";
import { frameLine } from "../../result/summary.js";

/** A labelled part of the output. A field with no texts is not shown. */
export type Field = readonly [label: string, texts: readonly string[], layout?: "verbatim"];

const FRAMES_SHOWN = 5;

const EVIDENCE_KINDS: Readonly<Record<EvidenceKind, string>> = {
  cause: "program output that reports a failure",
  quoted: "error text quoted in a sentence or the title",
  wrapper: "it only says that something else failed, and that is not in the text",
  fragment: "frames with no error line, as the paste stops short",
  warning: "a warning, shown only because nothing else failed",
};

const OWNERSHIPS: Readonly<Record<WordedFinding["ownership"], string>> = {
  project: "the project's code is in the trace",
  foreign: "none of the project's code is in the trace",
  "no-trace": "there are no frames to tell by",
};

const UNPLACED = "the frames do not settle it (--repo and the config say which code is the project's)";

export function explainFinding(finding: WordedFinding): Field[] {
  const { contenders, frames, fingerprint, distinctive } = finding;
  const candidates = contenders.map(({ id, won, reason }) => `${id} ${won ? "won" : "lost"}: ${reason}`);
  const innermost = frames.slice(-FRAMES_SHOWN).map(frameLine);
  const hidden = frames.length - innermost.length;
  return [
    ["Read as", [EVIDENCE_KINDS[finding.standing]]],
    ["Candidates", candidates.length > 0 ? candidates : ["no signature's pattern matches this line"]],
    ["Whose code", [finding.ownership === "no-trace" && frames.length > 0 ? UNPLACED : OWNERSHIPS[finding.ownership]]],
    ["Frames", hidden > 0 ? [`(${hidden} more above)`, ...innermost] : innermost, "verbatim"],
    ["Fingerprint", [distinctive ? fingerprint : `${fingerprint} (too common an error to link issues by)`]],
  ];
}

export function explainFacts({ packages = {}, ...facts }: Facts): Field[] {
  const versions = Object.entries(packages).map(([name, version]) => `${name}==${version}`);
  return [
    ["Facts", Object.entries(facts).map(([name, value]) => `${name}: ${value}`)],
    ["Packages", versions.length > 0 ? [versions.join(" ")] : []],
  ];
}

/** The same evidence as a section for the Markdown summary. */
export function explainInMarkdown({ findings }: Result): string {
  const sections = findings.flatMap((finding, index) => [
    `### Evidence for finding ${index + 1}`,
    explainFinding(finding)
      .flatMap(([label, texts, verbatim]) =>
        texts.map((text) => `- **${label}:** ${verbatim ? code(text) : prose(text)}`),
      )
      .join("\n"),
  ]);
  return sections.length > 0 ? `\n${paragraphs(sections)}\n` : "";
}
