import type { REPLY_CUES } from "../cues/cue.js";
import { plainProse } from "../cues/read.js";
import { after, says } from "../cues/says.js";

/** What a reply says of the advice. */
export type ReplyMeaning = (typeof REPLY_CUES)[number];

const SENTENCE_END = /(?<=[.!?]) |(?<=[。！？\n])/;
// gdal-config
const TERM = /[a-z][\w+-]{2,60}/g;

/**
 * What a reply seems to say of the advice. It counts as being about the bot's own check or fix only if it says so, or
 * names one of `terms`. Before the bot acts on a success, `confirmsPlainly` must agree.
 */
export function readAnswer(prose: readonly string[], terms: readonly string[]): ReplyMeaning | null {
  const text = plainProse(prose);
  const namesAdvice = (part: string): boolean => part.match(TERM)?.some((term) => terms.includes(term)) ?? false;
  // In "it did not work, but now it does" and in its reverse, the last part is what holds.
  const conclusion = after(text, "contrast");
  const statements = conclusion
    .split(SENTENCE_END)
    .filter((sentence) => !says(sentence, "question"))
    .join("\n");
  const isSolved = says(statements, "fix-confirmed") || says(statements, "solved");
  if (isSolved && !says(conclusion, "fix-failed") && !says(text, "workaround")) {
    if (says(text, "solved-otherwise")) return "solved-otherwise";
    return says(statements, "fix-confirmed") || namesAdvice(statements) ? "fix-confirmed" : "solved";
  }
  if (says(text, "fix-failed")) return "fix-failed";
  const passes = (sentence: string): boolean =>
    says(sentence, "check-refutes") && (namesAdvice(sentence) || says(sentence, "the-check"));
  return text.split(SENTENCE_END).some(passes) ? "check-refutes" : null;
}

/** Whether the reply tells of a change made since the advice, rather than of one that had failed to help. */
export function tellsOfRepair(prose: readonly string[]): boolean {
  const text = plainProse(prose);
  return says(text, "has-just-repaired") && !says(text, "has-tried") && !says(text, "contrast");
}
