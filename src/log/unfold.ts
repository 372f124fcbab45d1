/** Parsers and signatures see lines of at most this length; a longer one is read in pieces. */
export const MAX_LINE_LENGTH = 2000;

// 'Traceback (most recent call last):\n  File "a.py"', "Error: x\n\tat a.B.c(B.java:1)"
const ESCAPED_TRACE = /\\n(?: {0,8}File \\{0,2}"|(?: {2,8}|\\t)at |goroutine \d)/;
const STRING_ESCAPE = /\\{1,2}([nrt"'])/g;
const UNESCAPED: Readonly<Record<string, string>> = { n: "\n", r: "", t: " ", '"': '"', "'": "'" };
// 47%|███▊   | 31/68 [30:11<38:27, 15.58it/s]
const PROGRESS_BAR_END = /\d \[[\d:]{5,9}<[\d:?]{1,9}(?:, [^[\]]{1,140})?\](?=[ ]{0,200}[^ \r])/g;
// 'File "a.py", line 3', "KeyError: ": in a traceback that was flattened onto one line, each of these starts a new line
const TRACE_PART =
  /Traceback \(most recent call last\):|File "[^"]{0,300}", line \d|During handling of the above exception|The above exception was the direct cause|(?<= )(?:[a-z_][\w.]{0,80}\.)?(?:[A-Z]\w{0,50})?(?:Error|Exception)(?=: |$)/g;

/** Splits a pasted line into the lines that were printed. Returns null if it is a single line, as most are. */
export function unfold(text: string): string[] | null {
  let unfolded = text;
  if (text.includes("\\n") && ESCAPED_TRACE.test(text)) {
    unfolded = text.replace(STRING_ESCAPE, (_, letter: string) => UNESCAPED[letter] ?? "");
  }
  if (unfolded.includes("%|")) unfolded = unfolded.replace(PROGRESS_BAR_END, "$&\n");
  if (unfolded.includes("\r")) unfolded = unfolded.replaceAll("\r", "\n");
  if (unfolded === text && text.length <= MAX_LINE_LENGTH && !isFlattened(text)) return null;
  return unfolded
    .split("\n")
    .flatMap((part) => (isFlattened(part) ? part.replace(TRACE_PART, "\n$&").split("\n") : part))
    .flatMap(cutUp);
}

/** Whether a frame shares its line with the header, another frame or the exception. */
function isFlattened(text: string): boolean {
  const frame = text.indexOf('", line ');
  if (frame < 0) return false;
  return (
    text.includes('", line ', frame + 8) ||
    text.includes("Error: ", frame) ||
    text.lastIndexOf("recent call last):", frame) >= 0
  );
}

function cutUp(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > MAX_LINE_LENGTH) {
    // Cutting at a space keeps a token whole, so that it can still be masked.
    const space = text.slice(start, start + MAX_LINE_LENGTH).lastIndexOf(" ");
    const end = start + (space > MAX_LINE_LENGTH / 2 ? space : MAX_LINE_LENGTH);
    pieces.push(text.slice(start, end));
    start = end;
  }
  pieces.push(text.slice(start));
  return pieces;
}
