const WORD = /\w{1,200}|\s{1,200}|./sy;
const DIGIT = /\d/;
const NUMBER = /^\d{1,200}$/;

/** The length of the start of `text` that is like `sample`; 0 if there is none. */
export function lengthLike(sample: string, text: string): number {
  if (text.startsWith(sample) && text[sample.length] === " ") return sample.length;
  let end = 0;
  for (let at = 0; at < sample.length; ) {
    const ours = wordAt(sample, at);
    const theirs = wordAt(text, end);
    if (ours !== theirs && !areAlike(ours, theirs, sample[at - 1] === "-")) return 0;
    at += ours.length;
    end += theirs.length;
  }
  return end;
}

function wordAt(text: string, at: number): string {
  WORD.lastIndex = at;
  return WORD.exec(text)?.[0] ?? "";
}

/**
 * Whether two words may stand in the same place of one prefix: two numbers, two names with a number, two paddings, or
 * the random endings of two pods' names.
 */
function areAlike(a: string, b: string, isEnding: boolean): boolean {
  if (b === "") return false;
  if (isEnding && a.length === b.length && a.length > 1) return true;
  if (a.trim() === "") return b.trim() === "";
  // grep marks a match with a colon, and its context with a dash.
  if (a === ":" || a === "-") return b === ":" || b === "-";
  return DIGIT.test(a) && DIGIT.test(b) && NUMBER.test(a) === NUMBER.test(b);
}
