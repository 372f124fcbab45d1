// A fix is sentences and a check is commands, so that one can be left out and the rest stand.

// The space after a sentence, but not that in "e.g. x"
const SENTENCE_BREAK = /(?<=[.!?])(?<!\.[a-z]\.) (?=[A-Z`])/;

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

export function keepSentences(markdown: string, isKept: (sentence: string) => boolean): string {
  return splitOutside(markdown, SENTENCE_BREAK, " ", ["`"]).filter(isKept).join(" ");
}

export function commandsIn(check: string): string[] {
  return splitOutside(check, "; ", "; ", ['"', "'"]);
}

/** Null when none is left. */
export function keepCommands(check: string | null, isKept: (command: string) => boolean): string | null {
  return (check !== null && commandsIn(check).filter(isKept).join("; ")) || null;
}
