import type { Cue } from "../cues/cue.js";
import { plainProse } from "../cues/read.js";
import { after, says } from "../cues/says.js";

/** How a reporter answers advice. */
export type Answer = Extract<
  Cue,
  "fix-failed" | "check-passed" | "check-confirms" | "fix-confirmed" | "solved" | "solved-otherwise"
>;

const SENTENCE_END = /(?<=[.!?]) |(?<=[。！？\n])/;
// gdal-config
const TERM = /[a-z][\w+-]{2,60}/g;

/** What a reply says about the advice. It is about the bot's check or fix only if it says so, or names one of `terms`. */
export function readAnswer(prose: readonly string[], terms: readonly string[]): Answer | null {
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
    says(sentence, "check-passed") && (namesAdvice(sentence) || says(sentence, "the-check"));
  return text.split(SENTENCE_END).some(passes) ? "check-passed" : null;
}

/** Whether the reply tells of a change made since the advice, rather than of one that had failed to help. */
export function tellsOfRepair(prose: readonly string[]): boolean {
  const text = plainProse(prose);
  return says(text, "has-just-repaired") && !says(text, "has-tried") && !says(text, "contrast");
}

/** What a reply holds against closing, short of an answer or a log. */
export function readReservations(prose: readonly string[]): Cue[] {
  const text = plainProse(prose);
  return (["more-trouble", "disputes-the-verdict"] as const).filter((cue) => says(text, cue));
}
