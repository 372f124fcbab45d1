// What the reporter's replies say of the advice that they were given.

import type { Explanation } from "../../catalog/explanation.js";
import type { CheckReading } from "../../catalog/outcome.js";
import { codeSpansIn, commandsIn } from "../../catalog/text/advice-text.js";
import type { Cue } from "../cues/cue.js";
import { markedProse, readCues } from "../cues/read.js";
import { after } from "../cues/says.js";
import type { Project } from "../diagnosis.js";
import { readFacts } from "../facts/read.js";
import type { MatchedFailure } from "../finding.js";
import { linesOf } from "../report/line-window.js";
import type { Post } from "../report/posts.js";
import { type Answer, readAnswer, readReservations, tellsOfRepair } from "./answers.js";

/** Of a long thread, only so many replies are given to a signature's patterns. */
export const LAST_REPLIES = 10;
/** More lines than this are taken for a check's only where the command stands among them. */
const MAX_OUTPUT_LENGTH = 60;
/** A shorter command, such as `id`, may well stand inside a line of output. */
const SHORT_COMMAND = 20;
const REPAIRABLE: readonly Answer[] = ["check-confirms", "fix-confirmed", "solved"];

const MAX_REPORT_LENGTH = 200;
// "free".
const ONE_WORD = /^["'“]?([\w-]{2,40})["'”]?[.。]?$/;
// bash: lspci: command not found, zsh: command not found: lspci
const NO_SUCH_TOOL = /command not found: ([\w-]{1,40})|: ([\w-]{1,40}): (?:command )?not found/;
const COMMAND_END = /[;|&]/;
// nvcc: NVIDIA (R) Cuda compiler driver, gcc (Ubuntu 11.4.0) 11.4.0, cmake version 3.22.1
const VERSION_BANNER = /^([\w+-]{1,40})(?:: | \(| version )/;
// `export PATH=/usr/local/cuda/bin`
const CODE_SPAN = /`[^`]{1,300}`/g;
// gdal-config, CUDA_HOME
const TERM = /[a-z][\w+-]{2,60}/g;
/** In every second command, so a reply that holds one need not be about this advice. */
const COMMON_TERMS = new Set(
  "sudo apt apt-get dnf brew conda pip python install export version list show import print usr local bin lib".split(
    " ",
  ),
);

/** The cues of replies. A plea for help there follows from the bot's comment, and is no evidence. */
export function replyCues(replies: readonly Post[], project: Project): Cue[] {
  if (replies.length === 0) return [];
  const text = markedProse(["", ...replies.flatMap(({ prose }) => prose)], linesOf(replies), project);
  const reservations = replies.flatMap(({ prose }) => readReservations(prose));
  return [...readCues(text).filter((cue) => cue !== "asks-for-help"), ...reservations];
}

/** The names by which a reply shows that it speaks of this advice. */
function termsOf({ subject, title, check, fix }: Explanation): string[] {
  const named = [subject, check, ...(`${title} ${fix}`.match(CODE_SPAN) ?? [])].join(" ").toLowerCase();
  return (named.match(TERM) ?? []).filter((term) => !COMMON_TERMS.has(term));
}

/** The one word of output in "it just says free". */
function reportedIn(text: string): string[] {
  const rest = text.length > MAX_REPORT_LENGTH ? text : after(text, "reports-output");
  const word = rest === text ? undefined : ONE_WORD.exec(rest)?.[1];
  return word ? [word] : [];
}

function lacksTool(text: string, check: string, error: string): boolean {
  const tool = NO_SUCH_TOOL.exec(text.slice(0, MAX_REPORT_LENGTH))?.slice(1).find(Boolean);
  return (
    tool !== undefined &&
    check.split(" ").includes(tool) &&
    !error.includes(tool) &&
    !check.startsWith(`${tool} --version`)
  );
}

/** What a reply shows of the check's output, if anything. A log that is pasted again is no check. */
export function readCheckIn(reply: Post, failure: MatchedFailure): CheckReading | null {
  const commands = commandsIn(failure.explanation?.check ?? "").filter((command) => command !== "");
  const check = failure.explanation?.check ?? "";
  const isCommand = (text: string): boolean =>
    text.endsWith(` ${check}`) ||
    commands.some((command) =>
      command.length < SHORT_COMMAND ? `$ ${text}`.endsWith(`$ ${command}`) : text.includes(command),
    );
  const texts = reply.lines.flatMap(({ zone, text }) =>
    zone === "template" ? [] : [...(zone === "prose" ? codeSpansIn(text) : [text]), ...reportedIn(text)],
  );
  const isLog =
    texts.length > MAX_OUTPUT_LENGTH || reply.failures.some(({ fingerprint }) => fingerprint === failure.fingerprint);
  if (commands.length === 0 || (isLog && !texts.some(isCommand))) return null;
  // A check whose own tool is absent has shown nothing.
  const broken = texts.filter((text) => lacksTool(text, check, failure.root.text));
  if (broken.length > 0) return { result: null, lines: broken };
  return failure.readCheck(
    texts.filter((text) => !isCommand(text)),
    readFacts(linesOf([reply])),
  );
}

/** The reporter's last word on the advice. Whether it helped outweighs the check, which may have been run after the fix. */
export function lastAnswer(
  replies: readonly Post[],
  readings: readonly (CheckReading | null)[],
  explanation: Explanation,
): Answer | null {
  const terms = termsOf(explanation);
  let last: Answer | null = null;
  for (const [at, { prose, failures }] of replies.entries()) {
    const said = readAnswer(prose, terms);
    const result = readings[at]?.result;
    if (said && said !== "check-passed") last = said;
    else if (result === "confirms") last = "check-confirms";
    else if (said || result === "refutes") {
      // After a confirmed fault, or a change that the reporter has just made, a passing check shows the repair.
      const isRepaired: boolean =
        (last !== null && REPAIRABLE.includes(last)) || (failures.length === 0 && tellsOfRepair(prose));
      if (!isRepaired) last = "check-passed";
    }
  }
  return last;
}

export function runsCheck(replies: readonly Post[], { check }: Explanation): boolean {
  const commands = (check ?? "").split(COMMAND_END).flatMap((command) => command.trim() || []);
  const isCheck = (text: string): boolean =>
    commands.some((command) => text.endsWith(command) || command === `${VERSION_BANNER.exec(text)?.[1]} --version`);
  return replies.some(({ lines, failures }) => failures.length === 0 && lines.some(({ text }) => isCheck(text)));
}
