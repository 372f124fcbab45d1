// What the comment says of one finding.
import type { Explanation } from "../catalog/explanation.js";
import type { Finding } from "../diagnose/diagnosis.js";
import { asClause } from "../reasons/reason.js";
import { capitalised, code, codeBlock, listed, paragraphs, prose, sentence } from "./markdown.js";

type Quoted = Pick<Finding, "source" | "rootCause" | "count">;

/** The labels of a finding's parts. A quote of the bot is known by them too. */
export const HEADINGS = {
  likely: "Likely cause",
  possible: "Possible cause",
  earlier: "Earlier guess",
  upstream: "Known upstream bug",
  fixed: "Already fixed",
  check: "Check",
  fix: "Fix",
  attempt: "Worth trying",
  workaround: "Workaround",
} as const;

const MAX_LINKS = 3;
const MAX_EVIDENCE = 2;
/** A longer consequence is not worth its room. */
const SHORT_LINE = 90;

// RuntimeError: Engine core initialization failed
const EXCEPTION_LINE = /^[\w.]{0,80}(?:Error|Exception): /;
// ls MODEL_PATH/config.json, but not $CUDA_PATH or CUDA_PATH=
const STAND_IN = / (?:[A-Z]{1,20}_(?:PATH|FILE|HOST|ADDR|PORT)|DEVICE|PEER)(?![\w=])/g;
// The end of a sentence, but not that of "e.g."
const FULL_STOP = /(?<!\.[a-z])\. /;
// comment 2
const REPLY_SOURCE = /^comment \d{1,9}$/;
// The characters that could end a link's address early
const LINK_BREAK = /[\s<>`\\]/g;

/** The root cause as a block, and where it was found. */
export function quote(finding: Quoted): string {
  return `${codeBlock([finding.rootCause.text])}\n\n<sub>${capitalised(place(finding))}${repeats(finding)}.</sub>`;
}

export function place({ source, rootCause }: Quoted): string {
  if (source === "title") return "from the title";
  if (source === "body") return `line ${rootCause.line} of the report`;
  return `line ${rootCause.line} of ${REPLY_SOURCE.test(source) ? source : code(source, 100)}`;
}

function repeats({ count }: Quoted): string {
  return count < 2 ? "" : count === 2 ? ", seen twice" : `, seen ${count} times`;
}

/** How a finding is put: as the cause, as a lead, or as what the bot said before a reply overtook it. */
export type Certainty = "sure" | "lead" | "earlier";

/** The headline, the quoted line, the cause, the check and the fix. */
export function explain(finding: Finding, explanation: Explanation, certainty: Certainty, prefix = ""): string {
  const { cause, check, fix, kind, links } = explanation;
  const trusted = certainty === "sure";
  const remedy = kind === "upstream" ? HEADINGS.workaround : trusted ? HEADINGS.fix : HEADINGS.attempt;
  return paragraphs([
    `**${prefix}${headline(explanation, certainty)}: ${sentence(explanation.title)}**`,
    quote(finding),
    [
      sentence(cause),
      trusted && evidence(explanation),
      trusted && consequences(finding),
      status(explanation, finding.closable),
    ]
      .filter(Boolean)
      .join(" "),
    certainty === "lead" && doubts(finding),
    check !== null && `**${HEADINGS.check}:** ${code(check, 1000)}${standIns(check)}`,
    `**${remedy}:** ${fix}`,
    links.length > 0 && `More: ${links.slice(0, MAX_LINKS).map(link).join(", ")}`,
  ]);
}

function evidence({ support }: Explanation): string {
  const [first, ...others] = support.slice(0, MAX_EVIDENCE);
  if (first === undefined) return "";
  return [`Why this fits: ${first}`, ...others.map(capitalised)].map(sentence).join(" ");
}

function standIns(command: string): string {
  const names = [...new Set(command.match(STAND_IN))].map((name) => code(name));
  return names.length > 0 ? `, with your own ${listed(names)}.` : "";
}

function headline({ kind }: Explanation, certainty: Certainty): string {
  if (certainty !== "sure") return certainty === "lead" ? HEADINGS.possible : HEADINGS.earlier;
  return HEADINGS[kind === "upstream" || kind === "fixed" ? kind : "likely"];
}

function status({ kind, fixedIn, tracker }: Explanation, isOlder: boolean): string {
  if (kind === "fixed" && fixedIn !== null) {
    return `This was fixed in ${code(fixedIn)}: ${isOlder ? "" : "if yours is older, "}please upgrade to that version or a later one.`;
  }
  return tracker === null ? "" : `It is tracked at ${link(tracker)}.`;
}

/** Reporters fix on the last error that they saw, so say that it needs no fix of its own. */
function consequences({ consequences: lines }: Finding): string {
  const last = lines
    .map((line) => line.split(FULL_STOP, 1)[0] ?? line)
    .findLast((line) => line.length <= SHORT_LINE && EXCEPTION_LINE.test(line));
  if (last === undefined) return "";
  return lines.length === 1
    ? `${code(last)} is only a result of this.`
    : `Errors such as ${code(last)} are only results of this.`;
}

function doubts({ blockers }: Finding): string | null {
  if (blockers.length === 0) return null;
  const clauses = blockers.slice(0, MAX_EVIDENCE).map((clause) => prose(asClause(clause)));
  return `That is the usual cause. Here, though, ${clauses.join(", and ")}.`;
}

/** A failure with no signature whose trace never enters the project. */
export function redirect(finding: Finding, project: string, prefix = ""): string {
  const name = code(finding.upstream?.package ?? "");
  const tracker = finding.upstream?.tracker;
  return paragraphs([
    `**${prefix}This error seems to come from ${name}.**`,
    quote(finding),
    `The pasted trace runs through ${name} and shows no code from ${project}, so the maintainers of ${name} may be better placed to help.` +
      (tracker ? ` Someone may have reported it already at ${link(tracker)}.` : ""),
  ]);
}

export function link(url: string): string {
  return `<${url.slice(0, 500).replace(LINK_BREAK, encodeURIComponent)}>`;
}
