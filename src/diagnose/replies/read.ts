// What the reporter's replies say of the advice that they were given.

import type { Answer, GivenAdvice } from "../consultation/answer.js";
import type { Outcome } from "../consultation/opinion.js";
import type { Cue } from "../cues/cue.js";
import { markedProse, plainProse, readCues } from "../cues/read.js";
import type { Project } from "../diagnosis.js";
import type { MatchedFailure } from "../finding.js";
import { linesOf } from "../report/line-window.js";
import { picturesTrouble } from "../report/pictures.js";
import type { Post } from "../report/posts.js";
import { type ReplyMeaning, readAnswer, tellsOfRepair, termsOf } from "./answers.js";
import { readCheckIn } from "./check.js";
import { confirmsPlainly, isCourtesy } from "./confirmation.js";

/** Of a long thread, only so many replies are given to a signature's patterns. */
export const MAX_REPLIES_READ = 10;

const SUCCESSES: readonly (ReplyMeaning | null)[] = ["fix-confirmed", "solved"];
const FAILURES: readonly (ReplyMeaning | null)[] = ["fix-failed", "check-refutes", "pictured-trouble"];

const MEANINGS: Readonly<Record<Outcome, ReplyMeaning | null>> = {
  "fixed-by-advice": "fix-confirmed",
  "fixed-otherwise": "solved-otherwise",
  failed: "fix-failed",
  "new-failure": "new-trouble",
  "nothing-new": null,
};

export interface Reading {
  readonly meaning: ReplyMeaning | null;
  /** Nothing but thanks has followed the reply that gave `meaning`. */
  readonly isLastWord: boolean;
}

/** The cues of replies. A plea for help there follows from the bot's comment, and is no evidence. */
export function replyCues(replies: readonly Post[], project: Project): Cue[] {
  if (replies.length === 0) return [];
  const text = markedProse(["", ...replies.flatMap(({ prose }) => prose)], linesOf(replies), project);
  return readCues(text).filter((cue) => cue !== "asks-for-help");
}

/**
 * What the replies say of the advice. `failure` is given where the advice came with a signature's check. The model's
 * reading replaces that of the phrases, except that it cannot turn a failure into a success.
 */
export function readReplies(
  replies: readonly Post[],
  advice: GivenAdvice | null,
  failure: MatchedFailure | undefined,
  model: Answer | undefined,
): Reading {
  const reading = readByPhrases(replies, advice ? termsOf(advice) : [], failure);
  if (!model?.outcome || reading.meaning === "pictured-trouble") return reading;
  const meaning = MEANINGS[model.outcome];
  if (meaning === null) return SUCCESSES.includes(reading.meaning) ? { meaning, isLastWord: false } : reading;
  return meaning === "fix-confirmed" && FAILURES.includes(reading.meaning) ? reading : { meaning, isLastWord: true };
}

/** Whether the replies leave room for a second remedy. If the model gave no outcome, their phrases decide. */
export function hasAdviceFailed(
  replies: readonly Post[],
  advice: GivenAdvice | null,
  failure: MatchedFailure | undefined,
  model: Answer,
): boolean {
  if (model.outcome) return model.outcome === "failed" || model.outcome === "new-failure";
  const { meaning } = readReplies(replies, advice, failure, undefined);
  return meaning === null ? replies.some(holdsFailure) : FAILURES.includes(meaning);
}

export function holdsFailure({ failures }: Post): boolean {
  return failures.some(({ standing }) => standing === "cause");
}

function readByPhrases(
  replies: readonly Post[],
  terms: readonly string[],
  failure: MatchedFailure | undefined,
): Reading {
  if (picturesTrouble(replies)) return { meaning: "pictured-trouble", isLastWord: true };
  let meaning: ReplyMeaning | null = null;
  let isLastWord = false;
  for (const [at, reply] of replies.entries()) {
    const isRecent = at >= replies.length - MAX_REPLIES_READ;
    const said = readReply(reply, terms, isRecent ? failure : undefined, meaning);
    if (said) meaning = said;
    isLastWord = said !== null || (isLastWord && isCourtesy(plainProse(reply.lines.map(({ text }) => text))));
  }
  // Whatever follows a success may take it back.
  return { meaning: SUCCESSES.includes(meaning) && !isLastWord ? null : meaning, isLastWord };
}

/** Whether the advice helped outweighs the check's output, as the check may have been run after the fix. */
function readReply(
  reply: Post,
  terms: readonly string[],
  failure: MatchedFailure | undefined,
  before: ReplyMeaning | null,
): ReplyMeaning | null {
  const { prose, lines, failures } = reply;
  const said = readAnswer(prose, terms);
  if (SUCCESSES.includes(said)) {
    // A paste or a picture beside the words may show something that they leave out.
    const isWordsAlone = lines.every(({ written, quoted }) => written || quoted);
    return isWordsAlone && confirmsPlainly(prose) ? said : null;
  }
  if (said && said !== "check-refutes") return said;
  const result = failure && readCheckIn(reply, failure)?.result;
  if (result === "confirms") return "check-confirms";
  if (!said && result !== "refutes") return null;
  // After a confirmed fault, or a change that the reporter has just made, a passing check only shows the repair.
  const isRepaired =
    before === "check-confirms" || SUCCESSES.includes(before) || (failures.length === 0 && tellsOfRepair(prose));
  return isRepaired ? null : "check-refutes";
}
