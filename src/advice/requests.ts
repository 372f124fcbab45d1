// What is still to be asked of the reporter. A request brings the `needs-info` label, and a stale bot may close an
// issue that has it. So wherever a reply might be the answer, it is taken for the answer.

import type { Requirement } from "../config/config.js";
import type { Contents, Diagnosis, Need, Reply } from "../diagnose/diagnosis.js";
import { holdsPicture } from "../diagnose/report/pictures.js";
import { plainWords } from "../diagnose/report/sections.js";

/** Answers are looked for in this many of the latest replies, and this far into each. */
const MAX_REPLIES = 20;
const MAX_REPLY_LENGTH = 20_000;
const MAX_SHORT_REPLY_LINES = 3;

// "What version are you using?", but not "Python version", which is another program's
const VERSION_HEADING = /^(?:(?:what|which|your) )?version\b/;
// "Your current environment", "System info"
const ENVIRONMENT_HEADING = /\benvironment\b|\bsystem info/;
// 1.2, 2024.1 or the commit 0a1b2c3
const VERSION = /\d\.\d|\b(?=[a-f]{0,9}\d)[\da-f]{7}/;
// "22.04" and "A100" in "Ubuntu 22.04 with an A100"
const WORD_WITH_DIGIT = /\d[\w.]{0,40}/g;
// "Any news?", "I will send it tomorrow", "Thanks"
const NO_ANSWER = /[?？]|\b(?:will|later|soon|tomorrow|bump|ping|thanks?|thank you)\b|'ll /i;
// INFO 03-02 10:00:01 started, [rank0] ready, or "Error: no such device"
const LOG_LINE = /\d\d:\d\d:\d\d|^\[|^(?:INFO|DEBUG|WARN|ERROR)|(?:error|exception|fatal): /i;

function linesOf({ body }: Reply): string[] {
  const lines = body.slice(0, MAX_REPLY_LENGTH).split("\n");
  return lines.map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith(">"));
}

function holdsOutput(reply: Reply): boolean {
  return Boolean(reply.files?.length) || linesOf(reply).some((line) => line.startsWith("```") || LOG_LINE.test(line));
}

/** The diagnosis's needs, less those that a reply has answered with output in which no failure was recognised. */
export function findNeeds({ needs, findings: [first] }: Diagnosis, replies: readonly Reply[]): readonly Need[] {
  if (needs.length === 0) return needs;
  // The request was prompted by the post that shows the failure or the picture, so only later replies can answer it.
  const promptedAt = replies.findLastIndex(
    (reply) =>
      reply.source === first?.source ||
      reply.files?.some(({ name }) => name === first?.source) ||
      (holdsPicture(reply.body) && !holdsOutput(reply)),
  );
  const answers = replies.slice(promptedAt + 1).slice(-MAX_REPLIES);
  // A signature's question has its own test of what answers it.
  return answers.some(holdsOutput) ? needs.filter((need) => need === "question") : needs;
}

/** Nothing is required of a reporter who has traced or solved the failure, or whose report was not read in full. */
export function findMissing(
  { contents, traced, unread, turn }: Diagnosis,
  required: readonly Requirement[],
  replies: readonly Reply[],
): Requirement[] {
  if (!contents.isBugReport || traced || unread.length > 0 || turn === "fix-confirmed") return [];
  return required.filter(
    (item) => !isInReport(item, contents) && !replies.slice(-MAX_REPLIES).some((reply) => answers(reply, item)),
  );
}

function isInReport({ kind, name, command }: Requirement, contents: Contents): boolean {
  const { sections, hasVersion, hasEnvironment, hasAccount } = contents;
  if (kind === "version") return hasVersion || sections.some((heading) => VERSION_HEADING.test(heading));
  if (kind === "environment") {
    // If config names a command, a word or two under the heading do not count as its output.
    return hasEnvironment || (command === null && sections.some((heading) => ENVIRONMENT_HEADING.test(heading)));
  }
  const wanted = plainWords(name);
  const isDump = hasEnvironment && ENVIRONMENT_HEADING.test(wanted);
  return hasAccount || isDump || sections.some((heading) => heading.includes(wanted));
}

/** Replies do not keep to the issue form, so this asks only whether a reply looks like an answer of the right kind. */
function answers(reply: Reply, { kind, command }: Requirement): boolean {
  const lines = linesOf(reply).filter((line) => !line.startsWith("```"));
  const text = lines.join("\n");
  const isStatement = text !== "" && !NO_ANSWER.test(text);
  // The reporter pasted the command that was asked for, with whatever it printed.
  if (command !== null && text.includes(command) && (isStatement || holdsOutput(reply))) return true;
  switch (kind) {
    case "version":
      // A long reply with version numbers in it is more likely a dump of the environment.
      return lines.length <= MAX_SHORT_REPLY_LINES
        ? VERSION.test(text)
        : lines.some((line) => VERSION.test(line) && line.toLowerCase().includes("version"));
    case "environment":
      return (text.match(WORD_WITH_DIGIT)?.length ?? 0) > 1;
    case "section":
      return isStatement && !VERSION.test(text);
  }
}
