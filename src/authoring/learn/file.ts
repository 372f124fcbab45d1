// Writes the YAML of one draft, with examples that pass its own test.

import { type IssueHeader, issueName } from "../../backlog/issue.js";
import { printableLine } from "../../terminal/printable.js";
import { counted } from "../../terminal/terminal.js";
import { committable, logsAround, objectionTo, scalar } from "../drafting.js";
import { quote } from "../generalise.js";
import type { ErrorLine } from "./backlog.js";
import { type Fit, matcherFor } from "./fit.js";

const MAX_ISSUES_LISTED = 20;
const MAX_LINKS = 3;
/** The `miss` example of last resort, which no pattern matches. */
const UNRELATED_ERROR = "error: something else went wrong";

// cache_dir
const WORD = /[a-z_]{3,40}/gi;
// https://github.com/acme/widget/issues/12
const ISSUE_ADDRESS = /^(https?:.{1,500})\/issues\/\d{1,10}$/;

/** The draft's text, or null if no examples can be found with which it passes `signatures test`. */
export function writeDraft(id: string, fit: Fit, lines: readonly ErrorLine[]): string | null {
  const passes = (match: readonly string[], miss: string): boolean => !objectionTo(render(id, fit, match, miss));
  const match = fit.patterns.flatMap(
    ({ sample }) =>
      logsAround(committable(sample.text), fit.place ?? undefined).find((log) => passes([log], UNRELATED_ERROR)) ?? [],
  );
  const miss = match.length > 0 && [...nearMiss(fit, lines), UNRELATED_ERROR].find((log) => passes(match, log));
  return miss ? render(id, fit, match, miss) : null;
}

/** A `miss` example: the same error raised in another file, or else the most similar line of another failure. */
function nearMiss({ patterns, place }: Fit, lines: readonly ErrorLine[]): string[] {
  const sample = patterns[0]?.sample;
  if (!sample) return [];
  if (place !== null) return logsAround(committable(sample.text), "elsewhere.py").slice(0, 1);
  const words = [...new Set(sample.text.match(WORD))];
  const fits = patterns.map(({ pattern }) => matcherFor(pattern));
  let best = { text: UNRELATED_ERROR, share: 0 };
  for (const line of lines) {
    const share = words.filter((word) => line.text.includes(word)).length / (sample.text.length + line.text.length);
    if (share > best.share && line.key !== sample.key && !fits.some((one) => one(line))) best = { ...line, share };
  }
  return [committable(best.text)];
}

function answerLink({ resolution, url }: IssueHeader): string | null {
  return resolution?.answer ? (resolution.answer.url ?? url) : null;
}

function fixLink({ resolution, url }: IssueHeader): string | null {
  const name = resolution?.fix?.name;
  const repository = ISSUE_ADDRESS.exec(url ?? "")?.[1];
  if (!name || !repository) return null;
  return name.startsWith("#") ? `${repository}/pull/${name.slice(1)}` : `${repository}/commit/${name}`;
}

/** An issue's address and how it was resolved. Answers are linked, as other people's words must not be copied. */
function describe(header: IssueHeader): string {
  const { resolution, closedBy, url, state } = header;
  const outcome = [
    resolution?.answer && `answered by the ${resolution.answer.by}`,
    closedBy && `closed by ${closedBy}`,
    resolution?.duplicateOf && `a duplicate of #${resolution.duplicateOf}`,
  ].filter(Boolean);
  return printableLine(`${answerLink(header) ?? url ?? issueName(header)} ${outcome.join(", ") || (state ?? "")}`, 300);
}

function items(values: readonly string[], indent: string): string {
  return values.map((value) => `\n${indent}- ${scalar(value)}`).join("");
}

function render(id: string, { patterns, place, members }: Fit, match: readonly string[], miss: string): string {
  const isSettled = (header: IssueHeader): number => Number(!!(header.resolution?.answer || header.closedBy));
  const headers = members
    .map(({ header }) => header)
    .sort((a, b) => isSettled(b) - isSettled(a) || (b.createdAt ?? "").localeCompare(a.createdAt ?? ""));
  const links = [...new Set([...headers.map(answerLink), ...headers.map(fixLink)])].filter((link) => link !== null);
  const listed = headers.slice(0, MAX_ISSUES_LISTED).map((header) => `#   ${describe(header)}\n`);
  const frames = `(?:^|[/\\\\])${place?.split("/").map(quote).join("[/\\\\]")}$`;
  return `# Drafted from ${counted(headers.length, "report")}${headers.length > MAX_ISSUES_LISTED ? ", among them" : ""}:
${listed.join("")}version: 1
id: ${id}
# It says nothing to reporters until it has a fix.
draft: true
# environment, usage, upstream (with tracker: URL) or fixed (with fixedIn: VERSION)
kind: environment
# Completes "Possible cause: ...".
title: a failure that has been reported before
# "possible" only explains. "likely" and "certain" also put the fault down to the reporter's set-up.
confidence: possible
# "specific" would also win over a specific built-in, and over an earlier error in the log.
specificity: general
patterns:${items(
    patterns.map(({ pattern }) => pattern),
    "  ",
  )}
${place === null ? "" : `# Other failures have the same words.\nwhen:\n  frames: ${scalar(frames)}\n`}# What you would tell the reporter, in Markdown. Put text that holds " #" or ": " in quotes.
cause:
fix:
# Reporters are shown these with the fix. Keep the ones that help.
links:${items(links.slice(0, MAX_LINKS), "  ")}
examples:
  match:${items(match, "    ")}
  miss:${items([miss], "    ")}
`;
}
