import type { Line } from "../../log/line.js";
import type { Frame } from "../failure.js";
import { frameAt } from "./frame.js";
import type { Stack } from "./stack.js";

// File "/app/run.py", line 3, in main
const PLAIN = /File ["“]([^"”]{0,400})["”], line (\d{1,8})(?:,? in ?(.{0,200}))?/;
// "File ~/app/run.py:3, in main(args)", "Cell In[2], line 3"
const IPYTHON =
  /^(?:File ([^\s:"][^:]{0,400}):(\d{1,8})(?:, in ([\w.<>]{1,200})|$)|(Cell In ?\[\d{1,6}\]), line (\d{1,8}))/;
// "/app/run.py in main(args)", "<ipython-input-2-ab12> in <module>"
const OLD_IPYTHON = /^(\S{1,400}\.py|<ipython-input-[\w-]{1,40}>) in ([\w.<>]{1,200})/;
// "/app/run.py:3 in main", in a box
const RICH = /^(\S{1,400}\.py):(\d{1,8}) in ([\w.<>]{1,200})/;
// "| " of an exception group, "│ " of rich, "E   " of pytest, "----> 3 " of IPython
const GUTTER = /^(?:[|│] {0,8}(?:❱ )?){1,4}|^E {3,40}|^-{1,6}> {1,4}\d{1,6} /;

export function pythonFrameOf(text: string): Frame | null {
  if (text.includes(", line ")) {
    const plain = PLAIN.exec(text);
    if (plain) return frameAt(plain[1], plain[2], plain[3]);
  }
  if (text.startsWith("File ") || text.startsWith("Cell ")) {
    const cell = IPYTHON.exec(text);
    return cell && frameAt(cell[1] ?? cell[4], cell[2] ?? cell[5], cell[3]);
  }
  const rich = text.includes(".py:") ? RICH.exec(text) : null;
  if (rich) return frameAt(rich[1], rich[2], rich[3]);
  const old = text.includes(".py in ") || text.startsWith("<ipython") ? OLD_IPYTHON.exec(text) : null;
  return old && frameAt(old[1], undefined, old[2]);
}

export function withoutGutter(line: Line): Line {
  const text = "|│E-".includes(line.text.charAt(0)) ? line.text.replace(GUTTER, "").trim() : line.text;
  return text === line.text ? line : { ...line, text };
}

// "ValueError: no side", which ends a traceback
const EXCEPTION_LINE = /^[\w.]{0,120}(?:Error|Exception)(?::|$)/;
const MAX_LINES_BEFORE_USER_CODE = 40;
/** A frame's source line and its pointer stand between it and the next frame. */
const MAX_LINES_BETWEEN_FRAMES = 3;

/**
 * Tools that trace or compile the user's code, such as Dynamo, fail in their own frames. They then list the user's frames
 * below the message at position `at`, under a heading such as "from user code:". Those frames are the innermost.
 */
export function readUserCode(lines: readonly Line[], at: number): Stack {
  const stack: Stack = { frames: [], claimed: [] };
  let last = at + MAX_LINES_BEFORE_USER_CODE;
  for (let next = at + 1; next <= last; next++) {
    const line = lines[next];
    if (!line || line.block !== lines[at]?.block || line.text.includes("Traceback (")) break;
    const isInside = stack.frames.length > 0;
    // Frames that end in an exception are a traceback of their own.
    if (isInside && EXCEPTION_LINE.test(line.text)) return { frames: [], claimed: [] };
    const frame = line.text.startsWith('File "') ? pythonFrameOf(line.text) : null;
    if (!frame) continue;
    if (!isInside && !lines[next - 1]?.text.endsWith(":")) break;
    stack.frames.push(frame);
    stack.claimed.push(line);
    last = next + MAX_LINES_BETWEEN_FRAMES + 1;
  }
  return stack;
}
