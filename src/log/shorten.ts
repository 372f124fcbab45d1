// Of a log that is too long, the start and the end are read: the start shows the set-up, and the end how it failed.
// The middle is replaced by one line, which gives the number of the line after it, so that line numbers stay true.

// "[the log resumes at line 1234]"
const GAP = /^\[the log resumes at line (\d{1,15})\]$/;
const GAP_START = "[the log resumes at line ";
/** Room for the gap's own line. */
const GAP_LENGTH = 64;

/** How much of a limit goes to the end of the log. */
export const TAIL_SHARE = 1 / 4;

/** Joins the start and the end of a log, each cut back to whole lines. `tail` starts somewhere in line `tailLine`. */
export function joinEnds(head: string, tail: string, tailLine: number): string {
  const [headEnd, tailStart] = [head.lastIndexOf("\n"), tail.indexOf("\n")];
  const room = Math.max(0, head.length - GAP_LENGTH);
  // In a log of one line, the cuts fall on spaces, so that no secret is split and left unmasked.
  const start = head.slice(0, Math.max(0, head.lastIndexOf(headEnd < 0 ? " " : "\n", room)));
  const hasLines = tailStart >= 0 && tailStart < tail.length - 1;
  const end = tail.slice((hasLines ? tailStart : tail.indexOf(" ")) + 1);
  return `${start}\n\n${GAP_START}${hasLines ? tailLine + 1 : tailLine}]\n${end}`;
}

/** The line number that a gap's line gives; null for any other line. */
export function resumesAt(line: string): number | null {
  const number = line.startsWith(GAP_START) ? GAP.exec(line)?.[1] : undefined;
  return number ? Number(number) : null;
}

/** The text without its middle, if it has more than `maxLength` characters or `maxLines` lines. */
export function shorten(text: string, maxLength: number, maxLines = Number.POSITIVE_INFINITY): string {
  const hasTooManyLines = text.length >= maxLines && skipLines(text, maxLines) < text.length;
  if (text.length <= maxLength && !hasTooManyLines) return text;
  const tailLines = Math.floor(maxLines * TAIL_SHARE);
  const tailLength = Math.floor(maxLength * TAIL_SHARE);
  const headEnd = Math.min(maxLength - tailLength, skipLines(text, maxLines * (1 - TAIL_SHARE) - 3));
  const tailStart = Math.max(text.length - tailLength, skipLinesBack(text, tailLines), headEnd);
  return joinEnds(text.slice(0, headEnd), text.slice(tailStart), lineNumberAt(text, tailStart));
}

/** The offset after the first `count` lines. */
function skipLines(text: string, count: number): number {
  if (count > text.length) return text.length;
  let offset = 0;
  for (let left = count; left > 0 && offset < text.length; left--)
    offset = text.indexOf("\n", offset) + 1 || text.length;
  return offset;
}

/** The offset of the line feed in front of the last `count` lines. */
function skipLinesBack(text: string, count: number): number {
  if (count > text.length) return 0;
  let offset = text.length;
  for (let left = count; left > 0 && offset > 0; left--) offset = text.lastIndexOf("\n", offset - 1);
  return Math.max(0, offset);
}

/** The true number of the line at `offset`, in a text that may have been shortened before. */
function lineNumberAt(text: string, offset: number): number {
  const gap = text.lastIndexOf(`\n${GAP_START}`, offset - 1);
  const afterGap = text.indexOf("\n", gap + 1) + 1;
  const resumed = gap < 0 ? null : resumesAt(text.slice(gap + 1, afterGap - 1));
  if (resumed !== null && offset < afterGap) return resumed - 1;
  let number = resumed ?? 1;
  for (let at = resumed === null ? 0 : afterGap; at < offset; at++) if (text.charCodeAt(at) === 10) number++;
  return number;
}
