import { builtinCatalog } from "../catalog/builtin.js";
import { matchFailure } from "../catalog/match.js";
import { readFacts } from "../diagnose/facts/read.js";
import type { Failure } from "../failures/failure.js";
import { findFailures } from "../failures/find.js";
import { readLog } from "../log/read.js";
import { CommandError } from "../terminal/errors.js";
import { committable, logsAround, nameOf, objectionTo, scalar } from "./drafting.js";
import { generalise } from "./generalise.js";

export interface Draft {
  readonly id: string;
  /** The YAML of the new file, which passes `signatures test` as it is. */
  readonly text: string;
  readonly notes: readonly string[];
}

export interface DraftOptions {
  readonly id?: string | undefined;
  /** The line of the log to draft from, in place of the root cause. */
  readonly line?: number | undefined;
}

/** Drafts a signature for the root cause of a log. */
export function draftSignature(text: string, options: DraftOptions = {}): Draft {
  const catalog = builtinCatalog();
  const log = readLog(text);
  const failures = findFailures(log, catalog.recognise);
  const failure = options.line ? failures.find(({ root }) => root.number === options.line) : failures[0];
  const root = failure?.root ?? log.lines.find(({ number }) => number === options.line);
  if (!root) {
    throw new CommandError(
      options.line
        ? `line ${options.line} of the log holds no text`
        : "found no failure in the log; choose the line to draft from with --line",
    );
  }

  if (failure?.standing === "fragment") throw new CommandError("the log stops before its error line");

  const line = committable(root.text);
  const pattern = generalise(line);
  const id = options.id ?? `local/${nameOf(pattern)}`;
  const type = failure?.exception?.type;
  const miss =
    type && line.startsWith(`${type}: `) ? `${type}: something else went wrong` : "error: something else went wrong";
  let firstObjection: string | undefined;
  for (const match of logsAround(line)) {
    const draft = render({ id, pattern, match, miss });
    const objection = objectionTo(draft);
    firstObjection ??= objection;
    if (objection) continue;
    const known = failure && matchFailure(catalog, failure, readFacts(log.lines)).explanation?.id;
    return { id, text: draft, notes: notesOn(root.number, failure, known) };
  }
  throw new CommandError(`cannot draft a signature from line ${root.number}, "${line}": ${firstObjection}`);
}

function notesOn(number: number, failure: Failure | undefined, known: string | undefined): string[] {
  const notes = [
    `Drafted from line ${number}. Write its title, cause and fix. Until it has a fix, it changes nothing.`,
  ];
  if (known)
    notes.push(`The built-in ${known} explains this line already; once finished, the draft will take its place.`);
  if (failure?.standing === "wrapper") {
    notes.push("This line only says that something else failed. A log with the earlier error would be a better start.");
  }
  return notes;
}

function render({ id, pattern, match, miss }: Record<"id" | "pattern" | "match" | "miss", string>): string {
  return `version: 1
id: ${scalar(id)}
# It says nothing to reporters until it has a fix.
draft: true
# environment, usage, upstream (with tracker: URL) or fixed (with fixedIn: VERSION)
kind: environment
# Completes "Likely cause: ...".
title: a failure that has been reported before
# "possible" only offers the advice. "likely" and "certain" also blame the reporter's set-up.
confidence: possible
# Whether the bot may then suggest closing the issue.
closable: false
# Paths and numbers are generalised. Put back any number that tells this fault from another.
patterns:
  - ${scalar(pattern)}
# What you would tell the reporter, in Markdown.
cause:
# check: one shell command that confirms it
fix:
examples:
  match:
    - ${scalar(match)}
  # Lines that look alike but are another fault.
  miss:
    - ${scalar(miss)}
`;
}
