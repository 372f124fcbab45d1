import { type Format, following } from "../format.js";
import { readUserCode, withoutGutter } from "../frames/python.js";
import { readStack } from "../frames/stack.js";
import { isLoggedAsError } from "../wording.js";

// "Caused by: ", "Unhandled exception. ", "Exception in thread "main" ": what runtimes put in front of an exception
const LEAD_IN =
  /^(?:Exception in thread "[^"]{0,100}" |(Caused by:? |-{3,4}>? (?:\(Inner Exception #\d{1,3}\) )?|\[cause\]: |Inner ?[Ee]xception(?: \d{1,2})?: (?=[\w.]{1,200}Exception))|(?:Unhandled|Fatal|Non-fatal) [eE]xception[.:] |UnhandledPromiseRejectionWarning: |Uncaught (?:\(in promise\) )?)/;
// "Inner Exception 1:", on a line of its own
const INNER_HEADING = /^Inner ?[Ee]xception(?: \d{1,2})?:?$/;
// "TypeError: x", "java.io.IOException", "Error [ERR_X]: x", "KeyError('x')"
const HEAD =
  /^([A-Za-z_](?:[\w$.\\]|::(?=[A-Z])){0,200})(?: \[\w{1,60}\]| \(0x[\dA-F]{8}\)| \(\d{1,6}\))?(?:[:：] ?| : |$|(?=\(['"])| (?=\(.{1,600}\):$))/;
// java.io.IOException
const EXCEPTION_NAME = /(?:^|[.:\\])(?:[A-Z_][\w$]{0,80})?(?:Error|Exception|Throwable)$/;
// "httpx.InvalidURL: ": a class of any name, known by its module
const QUALIFIED_CLASS = /^[a-z_][\w.]{0,200}\.[A-Z][a-z]\w{1,80}(?<!Warning): $/;
// "httpx.InvalidURL: no scheme", but not "pkg.Files: [a.go]": a `QUALIFIED_CLASS` is an exception only beside a word of
// trouble
const TROUBLE =
  /error|exception|assert|panic|abort|killed|terminat|fault|fail|fatal|errno|denied|refused|rejected|not|n't|no such|unable|invalid|unsupported|unrecognized|unknown|undefined|illegal|unexpected|incompatible|incorrect|mismatch|missing|wrong|corrupt|exceed|overflow|timeout|timed out|insufficient|requires|out of |must be|bad|too /i;

/** An exception's line and the stack below it, if any: Node, the JVM, .NET, and Python without a traceback. */
export const exception: Format = {
  name: "exception",
  read(lines, at, line) {
    const root = withoutGutter(line);
    const leadIn = LEAD_IN.exec(root.text);
    const text = root.text.slice(leadIn?.[0].length);
    const [head = "", type = ""] = HEAD.exec(text) ?? [];
    if (!EXCEPTION_NAME.test(type) && !(QUALIFIED_CLASS.test(head) && (isLoggedAsError(line) || TROUBLE.test(text))))
      return null;
    const message = text.slice(head.length).trim();
    const stack = readStack(lines, at, 4);
    const { frames, claimed } = stack.frames.length > 0 ? stack : readUserCode(lines, at);
    const unnamed = type === "Error" || type === "Exception";
    const whole = claimed[0]?.text.startsWith("at ") ?? false;
    if (unnamed && message === "" && !whole) return null;
    const below = following(lines, at, 6).filter((line) => !claimed.includes(line));
    return {
      root,
      grade: unnamed && frames.length === 0 ? "error" : "cause",
      exception: { type, message },
      frames,
      whole,
      claimed,
      message: below,
      link: leadIn?.[1] || INNER_HEADING.test(lines[at - 1]?.text ?? "") ? "cause-of" : undefined,
    };
  },
};
