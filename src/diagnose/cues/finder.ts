import { type Clause, requiredLiterals } from "../../search/literals.js";
import { createPrefilter } from "../../search/prefilter.js";
import { parsePattern } from "../../search/syntax.js";
import type { WordedCue } from "./cue.js";
import { type Phrase, says } from "./phrase.js";

type CueFinder = (text: string) => WordedCue[];

/** Building the screen takes as long as trying every phrase on about this much text. */
const WORTH_A_SCREEN = 50_000;

/** Tries every phrase at first, as one run of the Action reads too little to gain from a screen. */
export function createCueFinder(cues: readonly WordedCue[]): CueFinder {
  let read = 0;
  let screened: CueFinder | undefined;
  return (text) => {
    read += text.length;
    if (read < WORTH_A_SCREEN) return cues.filter(({ patterns }) => patterns.some((phrase) => says(text, phrase)));
    screened ??= createScreenedFinder(cues);
    return screened(text);
  };
}

/** One pass for the literals of all the phrases spares a report most of their patterns. */
function createScreenedFinder(cues: readonly WordedCue[]): CueFinder {
  const screened = cues.map((cue) => ({
    cue,
    phrases: cue.patterns.map((phrase) => ({ phrase, clauses: clausesOf(phrase) })),
  }));
  const clauses = screened.flatMap(({ phrases }) => phrases.flatMap(({ clauses }) => clauses));
  const prefilter = createPrefilter(clauses.flatMap((clause) => clause.map((literal) => [literal, clause] as const)));
  return (text) => {
    const met = prefilter(text);
    const isSaid = ({ phrase, clauses }: { phrase: Phrase; clauses: Clause[] }): boolean =>
      clauses.every((clause) => met?.has(clause)) && says(text, phrase);
    return screened.filter(({ phrases }) => phrases.some(isSaid)).map(({ cue }) => cue);
  };
}

function clausesOf(phrase: Phrase): Clause[] {
  return [phrase].flat().flatMap(({ source }) => requiredLiterals(parsePattern(source)));
}
