import type { GivenAdvice } from "../consultation/answer.js";
import type { REPLY_CUES } from "../cues/cue.js";
import { plainProse } from "../cues/read.js";
import { after, says } from "../cues/says.js";

/** What a reply says of the advice. */
export type ReplyMeaning = (typeof REPLY_CUES)[number];

export const SENTENCE_END = /(?<=[.!?]) |(?<=[。！？\n])/;
// `export PATH=/usr/local/cuda/bin`
const CODE_SPAN = /`[^`]{1,300}`/g;
// gdal-config, CUDA_HOME
const TERM = /[a-z][\w+-]{2,60}/g;
/** These are in so many commands that a reply which holds one need not be about this advice. */
const COMMON_TERMS = new Set(
  "sudo apt apt-get dnf brew conda pip python install export version list show import print usr local bin lib".split(
    " ",
  ),
);

/** The names by which a reply shows that it speaks of this advice. */
export function termsOf({ subject, title = "", check, fix }: GivenAdvice): string[] {
  const named = [subject, check, ...(`${title} ${fix}`.match(CODE_SPAN) ?? [])].join(" ").toLowerCase();
  return (named.match(TERM) ?? []).filter((term) => !COMMON_TERMS.has(term));
}

function namesAdvice(text: string, terms: readonly string[]): boolean {
  return text.match(TERM)?.some((term) => terms.includes(term)) ?? false;
}

/** Whether plain prose says that what the advice would check or install is in order already. */
export function saysCheckPasses(text: string, terms: readonly string[]): boolean {
  return text.split(SENTENCE_END).some((sentence) => says(sentence, "check-refutes") && namesAdvice(sentence, terms));
}

/**
 * What a reply seems to say of the advice. It counts as being about the bot's own check or fix only if it says so, or
 * names one of `terms`. Before the bot acts on a success, `confirmsPlainly` must agree.
 */
export function readAnswer(prose: readonly string[], terms: readonly string[]): ReplyMeaning | null {
  const text = plainProse(prose);
  // In "it did not work, but now it does" and in its reverse, the last part is what holds.
  const conclusion = after(text, "contrast");
  const statements = conclusion
    .split(SENTENCE_END)
    .filter((sentence) => !says(sentence, "question"))
    .join("\n");
  const isSolved = says(statements, "fix-confirmed") || says(statements, "solved");
  if (isSolved && !says(conclusion, "fix-failed") && !says(text, "workaround")) {
    if (says(text, "solved-otherwise")) return "solved-otherwise";
    return says(statements, "fix-confirmed") || namesAdvice(statements, terms) ? "fix-confirmed" : "solved";
  }
  if (says(text, "fix-failed")) return "fix-failed";
  const namesTheCheck = (sentence: string): boolean => says(sentence, "check-refutes") && says(sentence, "the-check");
  return saysCheckPasses(text, terms) || text.split(SENTENCE_END).some(namesTheCheck) ? "check-refutes" : null;
}

/** Whether the reply tells of a change made since the advice, rather than of one that had failed to help. */
export function tellsOfRepair(prose: readonly string[]): boolean {
  const text = plainProse(prose);
  return says(text, "has-just-repaired") && !says(text, "has-tried") && !says(text, "contrast");
}
