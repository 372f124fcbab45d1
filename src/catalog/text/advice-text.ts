// Splits a fix into sentences and a check into commands, so that one of them can be left out and the rest kept.

// The space after a sentence, but not that in "e.g. x"
const SENTENCE_BREAK = /(?<=[.!?])(?<!\.[a-z]\.) (?=[A-Z`])/;
// " (`LIB` on Windows)"
const PARENTHESIS = / (\([^()]{1,400}\))/g;

export function codeSpansIn(markdown: string): string[] {
  return markdown.split("`").filter((_, index) => index % 2 === 1);
}

/** Splits at `separator`, except between a pair of one of the `quotes`. */
function splitOutside(text: string, separator: RegExp | string, glue: string, quotes: readonly string[]): string[] {
  const parts: string[] = [];
  const isOpen = (part: string): boolean => quotes.some((quote) => part.split(quote).length % 2 === 0);
  for (const piece of text.split(separator)) {
    const last = parts.at(-1);
    if (last !== undefined && isOpen(last)) parts[parts.length - 1] = last + glue + piece;
    else parts.push(piece);
  }
  return parts;
}

export function sentencesIn(markdown: string): string[] {
  return splitOutside(markdown, SENTENCE_BREAK, " ", ["`"]);
}

export function keepSentences(markdown: string, isKept: (sentence: string) => boolean): string {
  return sentencesIn(markdown).filter(isKept).join(" ");
}

/** Leaves out each parenthesis that fails the test, and then each sentence that still fails it. */
export function keepParts(markdown: string, isKept: (part: string) => boolean): string {
  const shortened = markdown.replace(PARENTHESIS, (whole, part: string) => (isKept(part) ? whole : ""));
  return keepSentences(shortened, isKept);
}

export function commandsIn(check: string): string[] {
  return splitOutside(check, "; ", "; ", ['"', "'"]);
}

/** The check with only the commands that pass the test, or null if none does. */
export function keepCommands(check: string | null, isKept: (command: string) => boolean): string | null {
  return (check !== null && commandsIn(check).filter(isKept).join("; ")) || null;
}
