// Cuts the reporter's own sentence away from the error text that stands inside it.

import type { Line } from "../log/line.js";
import { isFirstPerson } from "../log/zones.js";
import type { Recognise } from "./failure.js";
import { complains, soundsLikeTrouble } from "./wording.js";

interface Span {
  readonly start: number;
  readonly text: string;
}

// "KeyError: x", "a.c:1:2: error: x", "sh: 1: x", "Fatal Python error: x", but not "this error: x": how printed errors start
const ERROR_START =
  /(?<![\w./\\:-])(?:(?:[Uu]ncaught )?[\w.$]{0,120}[A-Z]\w{0,50}(?:Error|Exception)(?:[:：]|\(['"])|[\w./\\+()-]{1,300}(?::\d{1,6}){0,2}: (?:fatal )?error: |[\w/-]{0,40}sh: |(?<!\b(?:[Tt]h(?:is|e)|an?|following|same|with|is) )(?:[A-Z]\w{1,12} ){0,2}(?:(?:fatal )?[Ee]rror|ERROR|fatal|panic): (?![`"“*]))/;
// "I get this error: x", "the message is: x": the error starts after these words
const INTRODUCTION = /\b(?:error|message|exception|output)s?(?: is| says)? ?[:：] {0,4}(?=\S)/;
// Errors are printed in English, so a word of another script or language is the reporter's: "报错", "ошибка", "und dann"
const OTHER_LANGUAGE =
  /[^\P{L}\p{Script=Latin}]|[，。；！？、]|(?<![^\s,])(?:und|aber|ich|wenn|beim|kommt|erscheint|obwohl|pero|cuando|aunque|que|aparece|mais|quand|alors|avec|je|j'ai|mas|não|quando|maar|ik)(?= )/u;
// ". I tried", ", but I", " when I", ". Any idea": the reporter goes on
const REPORTER_RESUMES =
  /(?:[.,;]|,? (?:[Bb]ut|and|so|when(?:ever)?|while|after|if|every time)) (?:[Ii]|[Ww]e|[Mm]y)(?:'[a-z]{1,2})? |[.,] (?:Any|How|What|Why|Is (?:this|it|there)|Can (?:you|some|any)|Thanks)/;

/**
 * The line with only its error text. If the catalogue knows the fault in the whole line, the cut must keep it known.
 * Where no cut is safe, the whole line stays.
 */
export function errorSpan(line: Line, recognise: Recognise): Line {
  const { text } = line;
  if (OPENS_WITH_FAILURE.test(text) && !isSentence(text)) return line;
  const isFault = (some: string): boolean => recognise(some)?.role === "fault";
  const isKnown = isFault(text);
  const from = (start: number): Span => ({ start, text: withoutReportersEnd(text.slice(start)) });
  const printed = ERROR_START.exec(text);
  const introduced = INTRODUCTION.exec(text);
  const marked = quotationsIn(text).filter((span) => isKnown || readsAsError(span.text));
  if (printed) marked.push(from(printed.index));
  if (introduced) marked.push(from(introduced.index + introduced[0].length));
  const clauses = isSentence(text) ? clauseStarts(text).map(from) : [];
  const spans = [
    ...marked.sort((a, b) => a.start - b.start),
    ...clauses.filter((span) => isKnown || (OTHER_LANGUAGE.test(text) && readsAsError(span.text))),
  ];
  const span = spans.find(({ text: cut }) => cut.includes(" ") && !cut.startsWith("I ") && (!isKnown || isFault(cut)));
  return span ? { ...line, text: span.text } : line;
}

// "Error querying ranks: x", "init failed with error: x"
const OPENS_WITH_FAILURE = /^(?:[\w.]{1,80} )?(?:[Ee]rror|ERROR|[Ff]ailed) (?!output|message|log)[a-z]/;

function readsAsError(text: string): boolean {
  return soundsLikeTrouble(text) || ERROR_START.test(text) || CRASH.test(text);
}

// "Segmentation fault", "illegal instruction", "undefined symbol"
const CRASH = /[Ss]egmentation fault|core dumped|[Ii]llegal (?:hardware )?instruction|undefined (?:reference|symbol)/;

// A run of back-ticks, a quotation mark of any language, or the stars of bold text, but not the *** of a masked secret
const QUOTATION_MARK = /`{1,3}|(?<!\*)\*\*(?!\*)|["'“”„«»「」]/g;
const CLOSING_MARKS: Readonly<Record<string, string>> = { "“": "”“", "„": "“”", "«": "»", "「": "」" };
const WORD_CHARACTER = /\w/;

/** The outermost quotations of a sentence. Errors quote names themselves, so the same marks may nest. */
export function quotationsIn(sentence: string): Span[] {
  const quotations: Span[] = [];
  let open: { mark: string; start: number; depth: number } | null = null;
  for (const { index, 0: mark } of sentence.matchAll(QUOTATION_MARK)) {
    const before = sentence.charAt(index - 1);
    const after = sentence.charAt(index + mark.length);
    const startsWord = (before === " " || before === "(") && WORD_CHARACTER.test(after);
    if (!open) {
      if (!WORD_CHARACTER.test(before)) open = { mark, start: index, depth: 1 };
    } else if (
      (CLOSING_MARKS[open.mark] ?? open.mark).includes(mark) &&
      !(mark === "'" && WORD_CHARACTER.test(after) && !startsWord)
    ) {
      open.depth += startsWord ? 1 : -1;
      if (open.depth > 0) continue;
      quotations.push({ start: open.start, text: sentence.slice(open.start + open.mark.length, index).trim() });
      open = null;
    }
  }
  return quotations;
}

// What ends a clause in any language: a full stop, a colon, or a letter of another script
const CLAUSE_END = /[.!?] |(?<= [a-z]{0,20})[:：] ?|[^\P{L}\p{Script=Latin}] ?|[，。；！？]/gu;
// An error starts with a letter, a path or a bracket.
const FIRST_CHARACTER = /[\w/[]/;
const MAX_CLAUSES = 12;

/** Where a sentence starts, or English after another language. The last comes first, as it gives the shortest cut. */
function clauseStarts(text: string): number[] {
  const starts = [0];
  for (const { index, 0: mark } of text.matchAll(CLAUSE_END)) {
    const start = index + mark.length;
    const isInsideError = mark.startsWith(":") && !isSentence(text.slice(starts.at(-1), index));
    if (!isInsideError && FIRST_CHARACTER.test(text.charAt(start)) && starts.push(start) > MAX_CLAUSES) break;
  }
  return starts.reverse();
}

function isSentence(text: string): boolean {
  return OTHER_LANGUAGE.test(text) || isFirstPerson(text);
}

// 'x', "x", (x) or a path: these are the error's own words, in any language
const ENCLOSED = /'[^']{0,200}'|"[^"]{0,200}"|\([^()]{0,200}\)|[/\\][^\s，。]{1,200}/g;
// The marks that a cut leaves behind
const LOOSE_ENDS = /^[\s`"“*]{1,8}|[\s,”*]{1,8}$/g;

function withoutReportersEnd(text: string): string {
  const outside = text.replace(ENCLOSED, (enclosed) => "x".repeat(enclosed.length));
  const ends = [outside.search(OTHER_LANGUAGE), outside.search(REPORTER_RESUMES)];
  // After a colon, another language is the system's own message: "DLL load failed: 找不到指定的模块".
  const end = Math.min(...ends.filter((at) => at > 0 && !text.slice(0, at).trimEnd().endsWith(":")));
  return text.slice(0, end).replace(LOOSE_ENDS, "");
}

// "when the server": three plain words
const PLAIN_WORDS = /(?:^| )\p{L}{1,30},? \p{L}{1,30},? \p{L}{1,30}:?(?: |$)/u;

/** Whether a line that passed for output is a sentence with an error in it. Sentences in other languages often pass. */
export function isSentenceAroundError({ text, written }: Line): boolean {
  const hasOtherLanguage = OTHER_LANGUAGE.test(text);
  if (written === hasOtherLanguage) return written;
  const before = text.slice(0, Math.max(0, text.search(ERROR_START)));
  return written ? PLAIN_WORDS.test(before) && !complains(before) : OTHER_LANGUAGE.test(before);
}
