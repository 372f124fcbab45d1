import type { Brief } from "../../advice/brief.js";
import type { Explanation } from "../../catalog/explanation.js";
import { risksIn } from "../../catalog/text/risks.js";
import type { ModelAdvice } from "../../diagnose/consultation/answer.js";
import { addressOf } from "../../diagnose/ownership/addresses.js";
import { safeLogLine, safeLogText } from "../../log/safe-line.js";
import type { Precedent } from "../../related/resolution.js";
import type { Result, WordedFinding } from "../../result/result.js";
import { frameLine } from "../../result/summary.js";
import { printableLine } from "../../terminal/printable.js";
import type { Style } from "../../terminal/terminal.js";
import { inVerdictColour, VERDICT_MEANINGS } from "../../terminal/verdicts.js";
import { explainFacts, explainFinding, type Field } from "./explain.js";

const LABEL_WIDTH = 12;
const CONSEQUENCES_SHOWN = 3;

const NEEDS: Readonly<Record<Result["needs"][number], string>> = {
  "earlier-log": "the whole log, which holds the cause",
  "server-log": "the server's log, which holds the cause",
  "nccl-debug": "a log made with NCCL_DEBUG=INFO",
  "error-as-text": "the error as text, not as a picture",
  question: "an answer to the question in the comment",
};

// `nvcc --version` with the punctuation around it, or one word
const WORD = /[^ `]{0,4}`[^`]{1,200}`[^ ]{0,4}|[^ ]+/g;
// ```sh
const FENCE = /^\s*```/;

/** The diagnosis for a person at a terminal. */
export function renderText(result: Result, explain: boolean, style: Style): string {
  const { verdict, findings } = result;
  const { bold } = style.colors;
  const blocks = [
    [`${bold(inVerdictColour(verdict, verdict, style))}: ${meaningOf(result)}`],
    ...findings.map((finding, index) => findingLines(finding, findings.length > 1 ? index + 1 : null, explain, style)),
    fieldLines(outcomeFields(result, explain), style),
    fieldLines(explain ? explainFacts(result.facts) : [], style),
  ];
  return `${blocks.flatMap((lines) => lines.join("\n") || []).join("\n\n")}\n`;
}

function meaningOf({ verdict, unread, findings: [first] }: Result): string {
  if (verdict === "none" && unread.length > 0) return "not all could be read";
  if (verdict === "unknown" && (first?.modelAdvice || first?.explanation))
    return "a possible cause, which is not proved";
  return VERDICT_MEANINGS[verdict];
}

function findingLines(finding: WordedFinding, rank: number | null, explain: boolean, style: Style): string[] {
  const { bold, dim } = style.colors;
  const { rootCause, source, count, explanation, modelAdvice, consequences, upstream } = finding;
  const place = [
    source === "body" ? "" : printableLine(source, 80),
    source === "title" ? "" : `line ${rootCause.line}`,
  ];
  const notes = [...place, count > 1 ? `seen ${count} times` : "", rank ? finding.verdict : ""].filter(Boolean);
  const shown = explain ? consequences : consequences.slice(0, CONSEQUENCES_SHOWN);
  const fields: Field[] = [
    ...(modelAdvice ? modelFields(modelAdvice) : explanation ? explanationFields(explanation) : []),
    ["Caveat", explanation ? finding.blockers : []],
    ["Upstream", upstream ? [`${upstream.package} ${upstream.tracker ?? ""}`] : []],
    ["Led to", shown.map((line) => printableLine(line, style.width - LABEL_WIDTH - 1))],
    ...(explain ? explainFinding(finding) : []),
  ];
  const details = fieldLines(fields, style);
  return [
    `${bold(rank ? `Failure ${rank}` : "Root cause")} ${dim(`(${notes.join(", ")})`)}`,
    `    ${bold(inVerdictColour(safeLogLine(rootCause.text), finding.verdict, style))}`,
    ...(details.length > 0 ? ["", ...details] : []),
  ];
}

function explanationFields({ id, title, cause, support, check, fix, links, tracker }: Explanation): Field[] {
  return [
    ["Fault", [`${title} (${id})`]],
    ["Cause", [cause, ...support]],
    ["Check", check ? [check] : [], "verbatim"],
    ["Fix", [fix]],
    ["See", tracker ? [tracker, ...links] : links],
  ];
}

function modelFields({ cause, fix, translation, source }: ModelAdvice): Field[] {
  return [
    ["Cause", translation ? [cause, translation.cause] : [cause]],
    ["Fix", translation ? [fix, translation.fix] : [fix]],
    ["Warning", risksIn(fix).map((risk) => `this ${risk}`)],
    ["See", source ? [source.url] : []],
    ["Written by", ["the model, which can be wrong"]],
  ];
}

function briefFields({ frame, frameUrl, version, latestRelease, hardware, model, command }: Brief): Field[] {
  const field = (label: string, ...texts: (string | null)[]): Field => [
    label,
    texts.filter((text) => text !== null),
    "verbatim",
  ];
  return [
    field("Where", frame && frameLine(frame), frameUrl),
    field("Version", version && `${version}${latestRelease ? ` (the latest release is ${latestRelease})` : ""}`),
    field("Hardware", hardware),
    field("Model", model),
    field("Command", command),
  ];
}

function precedentLine({ number, fix, release, answer }: Precedent): string {
  const parts = [
    `#${number}`,
    fix && `fixed by ${fix.name}`,
    release && `released in ${release}`,
    answer?.url && `answered at ${answer.url}`,
  ];
  return parts.filter(Boolean).join(", ");
}

function outcomeFields(result: Result, explain: boolean): Field[] {
  const deeds = [result.comment === null ? "posts no comment" : "comments", result.suggestClose && "suggests closing"];
  return [
    ["Not read", result.unread.map(({ source, reason }) => `${source}: ${reason}`)],
    ["Missing", [...result.needs.map((need) => NEEDS[need]), ...result.missing]],
    ["Revoke", result.secrets.map((kind) => `the ${kind} that the text holds`)],
    ...(result.brief ? briefFields(result.brief) : []),
    ["In the docs", result.docs ? [result.docs.title, addressOf(result.docs)] : []],
    ["Same as", result.precedents.map(precedentLine)],
    ["Owners", result.owners],
    ["Why", explain ? result.reasons : []],
    ["Labels", result.labels.length > 0 ? [result.labels.join(", ")] : []],
    ["The bot", [deeds.filter(Boolean).join(" and ")]],
  ];
}

function fieldLines(fields: readonly Field[], { colors, width }: Style): string[] {
  return fields.flatMap(([label, texts, verbatim]) =>
    texts
      .flatMap((text) => wrap(text, verbatim ? Number.POSITIVE_INFINITY : width - LABEL_WIDTH))
      // Made safe after wrapping, which can move `::` to the start of a line.
      .map((line, index) => colors.dim((index === 0 ? label : "").padEnd(LABEL_WIDTH)) + safeLogLine(line)),
  );
}

/** Never breaks a command, in a code span or a fence, so that it can be copied. */
function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let fenced = false;
  for (const paragraph of safeLogText(text).split("\n")) {
    if (FENCE.test(paragraph)) fenced = !fenced;
    else if (fenced) lines.push(`  ${paragraph}`);
    else if (paragraph.length > width) lines.push(...wrapParagraph(paragraph, width));
    else if (paragraph.trim()) lines.push(paragraph);
  }
  return lines;
}

function wrapParagraph(paragraph: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of paragraph.match(WORD) ?? []) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}
