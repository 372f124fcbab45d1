// Whether a reply says, beyond doubt, that the problem is solved. A reply that says anything else as well is left to people.

import { plainProse } from "../cues/read.js";
import { after, says, without } from "../cues/says.js";
import { SENTENCE_END } from "./answers.js";

const LETTER = /[\p{L}\p{N}]/u;
// `No module named 'yaml'`: quoted error text, whose "no" is not the reporter's
const CODE_SPAN = /`[^`\n]{1,200}`/g;

function sentencesOf(text: string): string[] {
  return text.split(SENTENCE_END).filter((sentence) => LETTER.test(sentence));
}

function saysSolved(text: string): boolean {
  return says(text, "fix-confirmed") || says(text, "solved");
}

/** Whether the text holds nothing but thanks and the like. */
export function isCourtesy(text: string): boolean {
  return !LETTER.test(without(text, "courtesy"));
}

/**
 * True when the last thing said, apart from thanks, is that it is solved, and nothing hedges or negates that.
 * "That fixed it for an hour" fails, because words follow the confirmation, and so does "I doubt that fixed it".
 */
export function confirmsPlainly(prose: readonly string[]): boolean {
  const text = plainProse(prose.map((sentence) => sentence.replace(CODE_SPAN, "")));
  // In "it did not work at first, but now it works", only the last part holds.
  const conclusion = after(text, "contrast");
  const sentences = sentencesOf(conclusion);
  const from = sentences.findIndex(saysSolved);
  const endsWithIt = (sentence: string): boolean =>
    saysSolved(sentence) && isCourtesy(without(after(after(sentence, "fix-confirmed"), "solved"), "after-a-step"));
  return (
    from >= 0 &&
    sentences.slice(from).every((sentence) => endsWithIt(sentence) || isCourtesy(sentence)) &&
    !says(conclusion, "question") &&
    !says(without(conclusion, "error-is-gone"), "hedge")
  );
}
