import { requiredLiterals } from "../../catalog/search/literals.js";
import { createPrefilter } from "../../catalog/search/prefilter.js";
import { parsePattern } from "../../catalog/search/syntax.js";
import type { Language, Meaning, Phrase } from "./language.js";
import { CHINESE } from "./languages/chinese.js";
import { ENGLISH_BLAME } from "./languages/english-blame.js";
import { ENGLISH_REPLIES } from "./languages/english-replies.js";
import { ENGLISH_REPORT } from "./languages/english-report.js";
import { PASTED } from "./languages/pasted.js";

export const LANGUAGES: readonly Language[] = [
  PASTED,
  { ...ENGLISH_BLAME, ...ENGLISH_REPLIES, ...ENGLISH_REPORT },
  CHINESE,
];

const WIDEST_GAP = 70;
const SENTENCE_END = /[.!?] |[\n。！？]/;

export function holdsPhrase(text: string, phrase: Phrase): boolean {
  const { 1: first, 2: second } = phrase;
  if (!second) return first.test(text);
  let rest = text;
  for (let match = first.exec(rest); match !== null; match = first.exec(rest)) {
    rest = rest.slice(match.index + match[0].length);
    const end = rest.search(SENTENCE_END);
    if (second.test(rest.slice(0, end < 0 ? WIDEST_GAP : Math.min(end, WIDEST_GAP)))) return true;
    if (end < 0) break;
    rest = rest.slice(end);
  }
  return false;
}

/** Whether the text says this, in any language. */
export function says(text: string, meaning: Meaning): boolean {
  return LANGUAGES.some((language) => language[meaning]?.some((phrase) => holdsPhrase(text, phrase)));
}

/**
 * Makes a function that lists which of `meanings` a text `says`. One pass over the text shows which phrases have their
 * literal words in it, and only those are tried. That takes less than half as long as trying every phrase.
 */
export function createMeaningFinder<Some extends Meaning>(meanings: readonly Some[]): (text: string) => Some[] {
  const phrases = meanings.flatMap((meaning) =>
    phrasesOf(meaning).map((phrase) => {
      const [literals = []] = requiredLiterals(parsePattern(phrase[1].source));
      return { meaning, phrase, literals };
    }),
  );
  const prefilter = createPrefilter(phrases.flatMap((one) => one.literals.map((literal) => [literal, one] as const)));
  const withoutLiterals = phrases.filter(({ literals }) => literals.length === 0);
  return (text) => {
    const found = new Set<Some>();
    for (const { meaning, phrase } of [...withoutLiterals, ...(prefilter(text) ?? [])]) {
      if (!found.has(meaning) && holdsPhrase(text, phrase)) found.add(meaning);
    }
    return meanings.filter((meaning) => found.has(meaning));
  };
}

function phrasesOf(meaning: Meaning): Phrase[] {
  return LANGUAGES.flatMap((language) => language[meaning] ?? []);
}

function patternsOf(meaning: Meaning): RegExp[] {
  return phrasesOf(meaning).map(([, pattern]) => pattern);
}

/** The text after the last place that says this, or all of it if none does. */
export function after(text: string, meaning: Meaning): string {
  return patternsOf(meaning).reduce((rest, pattern) => rest.split(pattern).at(-1) ?? "", text);
}

/** The text without the places that say this. */
export function without(text: string, meaning: Meaning): string {
  return patternsOf(meaning).reduce((rest, pattern) => rest.split(pattern).join(" "), text);
}
