import type { Line } from "../../log/line.js";
import type { Exception, Frame } from "../failure.js";
import { type Format, following, type Parsed } from "../format.js";
import { frameAt } from "../frames/frame.js";
import { pythonFrameOf, readUserCode, withoutGutter } from "../frames/python.js";

// "ValueError: x", "torch._dynamo.exc.Unsupported: x", "queue.Empty", "ray.exceptions.RayTaskError(KeyError): x"
const EXCEPTION = /^((?:[A-Za-z_][\w<>]{0,60}\.){0,12}[A-Za-z_]\w{0,80})(?:\([\w.]{1,80}\))?(?:: ?|$)/;
// "KeyError", "KeyboardInterrupt": a name that is an exception wherever it stands in a traceback
const EXCEPTION_NAME = /(?:Error|Exception|ExceptionGroup|Interrupt|Exit|Timeout|Failure|StopIteration)$/;
// "httpx.InvalidURL", "socket.gaierror", "OutOfResources": a name that is an exception only just below a frame
const CLASS_NAME =
  /^(?!self\.)(?:[\w.<>]{1,200}\.(?:[A-Z]\w{0,80}|[a-z]{0,10}error|timeout)|[A-Z][a-z]{1,20}[A-Z]\w{1,60}|error)$/;
// "^^^^~~~", "[Previous line repeated 2 more times]", "..."
const FILLER = /^(?:[~^ .]{1,2000}$|\[Previous line repeated|\.\.\.<\d)/;
// "assert x == y", "raise NotImplementedError"
const RAISING = /^(?:assert|raise)[ (].{0,2000}[^(]$/;
// "KeyError      Traceback (most recent call last)"
const HEADER = "Traceback (most recent call last)";

/** Source lines, context lines and other output that may stand between two frames. */
const MAX_LINES_BETWEEN_FRAMES = 24;
const MAX_MESSAGE_LINES = 40;

/** Tracebacks as the interpreter, IPython, rich and exception groups print them, whole or cut off at either end. */
export const python: Format = {
  name: "python",
  read: readTraceback,
};

function readTraceback(lines: readonly Line[], at: number, first: Line): Parsed | null {
  const headed = first.text.includes(HEADER);
  if (!headed && !pythonFrameOf(first.text)) return null;
  const frames: Frame[] = [];
  const claimed: Line[] = headed ? [first] : [];
  let source: Line | null = null;
  let margin = 0;
  let lastFrame = at;
  for (let next = headed ? at + 1 : at; next - lastFrame <= MAX_LINES_BETWEEN_FRAMES; next++) {
    const line = lines[next];
    if (!line || line.text.includes(HEADER)) break;
    const frame = pythonFrameOf(line.text);
    if (frame) {
      frames.push(frame);
      claimed.push(line);
      margin = Math.max(0, line.text.indexOf('File "') - 2);
      lastFrame = next;
      source = null;
      continue;
    }
    const bare = withoutGutter(line);
    const { text } = bare;
    const exception =
      exceptionOf(text, next - lastFrame) ?? (margin ? exceptionOf(text.slice(margin).trim(), 2) : null);
    if (exception) {
      const message = messageAfter(lines, next);
      const root = rootOf(bare, exception, source);
      const userCode = readUserCode(lines, next);
      return {
        root,
        grade: isUnrelated(lines[at - 1], frames) ? "warning" : "cause",
        exception,
        frames: frames.concat(userCode.frames),
        whole: headed,
        first,
        claimed: claimed.concat(line, userCode.claimed),
        message,
        link: linkBefore(lines, at),
      };
    }
    if (next === lastFrame + 1 && frames.length > 0 && line.zone !== "template") source = bare;
    if (next === lastFrame + 1 || text !== line.text || FILLER.test(text)) claimed.push(line);
  }
  if (frames.length === 0) return null;
  const last = lines[lastFrame] ?? first;
  // The exception was cut off, so the `raise` or `assert` line says most about what failed.
  const raised = source && RAISING.test(source.text) ? source : null;
  // The line after the last frame may be another error and not source code, so it is left for other parsers.
  const kept = raised ? claimed : claimed.filter((line) => line.index <= last.index);
  return { root: raised ?? last, grade: raised ? "complaint" : "fragment", frames, first, claimed: kept };
}

/**
 * Whether the exception is unrelated to the report: Python ignored it, or it comes from the script that prints the
 * environment.
 */
function isUnrelated(before: Line | undefined, frames: readonly Frame[]): boolean {
  return Boolean(before?.text.startsWith("Exception ignored") || frames[0]?.file.endsWith("collect_env.py"));
}

function exceptionOf(text: string, linesAfterFrame: number): Exception | null {
  const match = EXCEPTION.exec(text);
  const type = match?.[1];
  if (!match || !type) return null;
  const message = text.slice(match[0].length).trim();
  const due = linesAfterFrame <= 4 && (message !== "" || (linesAfterFrame > 1 && type.includes(".")));
  return EXCEPTION_NAME.test(type) || (due && CLASS_NAME.test(type)) ? { type, message } : null;
}

function messageAfter(lines: readonly Line[], at: number): Line[] {
  const { origin, level, prefixed } = lines[at] ?? {};
  const candidates = following(lines, at, MAX_MESSAGE_LINES);
  const end = candidates.findIndex(
    (line) =>
      (prefixed && !line.prefixed) ||
      (line.origin !== "" && line.origin !== origin) ||
      (line.level !== null && line.level !== level) ||
      line.text.includes(HEADER) ||
      line.text.startsWith('File "') ||
      linkOf(line.text) !== undefined,
  );
  return end < 0 ? candidates : candidates.slice(0, end);
}

/** An `AssertionError` without a message says less than its `assert` line, which then becomes the root. */
function rootOf(line: Line, { type, message }: Exception, source: Line | null): Line {
  return type === "AssertionError" && message === "" && source?.text.startsWith("assert") ? source : line;
}

function linkBefore(lines: readonly Line[], at: number): Parsed["link"] {
  return linkOf(lines[at - 1]?.text ?? "") ?? linkOf(lines[at - 2]?.text ?? "");
}

function linkOf(text: string): Parsed["link"] {
  if (text.includes("During handling of the above exception")) return "while-handling";
  return text.includes("The above exception was the direct cause") ? "raised-from" : undefined;
}

// "Fatal Python error: Segmentation fault", "!!!!!!! Segfault encountered !!!!!!!"
const FATAL = /^(?:Fatal Python error: |Windows fatal exception: |!{3,9} Segfault encountered)/;
// Current thread 0x00007f (most recent call first):
const THREAD = /^(?:Current thread|Thread) 0x|^Stack \(most recent call first|^<no Python frame>|^Garbage-collecting/;
// File "a.py", line 3 in run
const DUMPED_FRAME = /File "([^"]{0,400})", line (\d{1,8}),? in (.{1,200})/;

/** The stacks that faulthandler dumps when the interpreter itself dies. */
export const faulthandler: Format = {
  name: "faulthandler",
  read(lines, at, root) {
    if (!FATAL.test(root.text)) return null;
    const claimed: Line[] = [];
    const threads: { current: boolean; frames: Frame[] }[] = [{ current: false, frames: [] }];
    for (let line = lines[at + 1]; line; line = lines[at + 1 + claimed.length]) {
      const frame = DUMPED_FRAME.exec(line.text);
      if (frame) threads.at(-1)?.frames.push(frameAt(frame[1], frame[2], frame[3]));
      else if (THREAD.test(line.text)) threads.push({ current: line.text.startsWith("Current"), frames: [] });
      else break;
      claimed.push(line);
    }
    const crashed = threads.find((thread) => thread.current) ?? threads.find((thread) => thread.frames.length > 0);
    return { root, grade: "crash", frames: crashed?.frames.reverse(), claimed };
  },
};
