// Reads the output of a signature's check from a reply.
import type { CheckReading } from "../../catalog/outcome.js";
import { codeSpansIn, commandsIn } from "../../catalog/text/advice-text.js";
import { after, says } from "../cues/says.js";
import { readFacts } from "../facts/read.js";
import type { MatchedFailure } from "../finding.js";
import { linesOf } from "../report/line-window.js";
import type { Post } from "../report/posts.js";

/** A longer paste counts as the check's output only if it shows the command too. */
const MAX_OUTPUT_LINES = 60;
/** A command shorter than this, such as `id`, can occur inside other text, so it counts only after a prompt. */
const SHORT_COMMAND = 20;

const MAX_REPORT_LENGTH = 200;
// "free".
const ONE_WORD = /^["'“]?([\w-]{2,40})["'”]?[.。]?$/;
// bash: lspci: command not found, zsh: command not found: lspci
const NO_SUCH_TOOL = /command not found: ([\w-]{1,40})|: ([\w-]{1,40}): (?:command )?not found/;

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
  if (commands.length === 0) return null;
  // People run the check with paths of their own, so its first two words after a prompt count too.
  const promptedStart = `$ ${check.split(" ", 2).join(" ")} `;
  const isCommand = (text: string): boolean =>
    text.endsWith(` ${check}`) ||
    text.includes(promptedStart) ||
    commands.some((command) =>
      command.length < SHORT_COMMAND ? `$ ${text}`.endsWith(`$ ${command}`) : text.includes(command),
    );
  const texts = reply.lines.flatMap(({ zone, text, written }) =>
    zone === "template"
      ? []
      : [...(zone === "prose" ? codeSpansIn(text) : [text]), ...(written ? reportedIn(text) : [])],
  );
  const retellsFailure =
    reply.failures.length > 0 &&
    reply.prose.some((sentence) => says(sentence, "failure-title") && !sentence.includes(":"));
  const isLog =
    texts.length > MAX_OUTPUT_LINES ||
    retellsFailure ||
    reply.failures.some(({ fingerprint }) => fingerprint === failure.fingerprint);
  if (isLog && !texts.some(isCommand)) return null;
  // If the tool that the check runs is not installed, its error says nothing about the fault.
  const broken = texts.filter((text) => lacksTool(text, check, failure.root.text));
  if (broken.length > 0) return { result: null, lines: broken };
  return failure.readCheck(
    texts.filter((text) => !isCommand(text)),
    readFacts(linesOf([reply])),
  );
}
