// What the words of one line say about failure, whatever printed it.

import type { Line } from "../log/line.js";

// "error: x", "main: error: x", "ERROR: x", "npm ERR! x", "fatal: x", "error loading model: x", "[Errno 2] x"
const LABELLED =
  /(?:^"?|[\s:\]|(])(?:[Ee]rror|ERROR|[Ff]atal|FATAL|[Ee]xception)(?: ?[:：!] ?[^\s*]| [a-z]{2,20}ing\b| (?:while|during|from|in|on|at|when) .{1,200}: \S)|[a-z](?:Error|Exception)(?:: \S|\(['"]|\([A-Z][a-z]{1,20} )|net::ERR_[A-Z]|^npm (?:ERR!|error) |\[(?:Errno|WinError) -?\d|\[(?:ERROR|FATAL|error)[\]:]|\([\w:]{1,60}Error\)$|^\[exception\]: |^\(error\) |\*ERROR\* |^\*\* \([\w.]{1,80}\) |^E\d{2,4}: |^ERROR |^ERR! |^[×✖⨯] /;
// "sh: 1: nvcc: not found", "open: Permission denied"
const SYSTEM_ERROR =
  /: (?:command )?not found|command not found|[Nn]o such file or directory|Permission denied|Operation not permitted|Connection refused|Cannot allocate memory|Invalid argument|Bad address|No space left on device|Read-only file system|Too many open files|Address already in use|Input\/output error|[Oo]ut of memory|syntax error|is not recognized as |: E[A-Z]{4,14}$/;
// "failed to open x", "Could not connect", "x is not supported", "x: 403 Forbidden"
const COMPLAINT =
  /\b(?:[Ff]ailed|FAILED|FAIL|[Ff]ailure|[Cc]annot|[Cc]an't|[Cc]ould not|[Cc]ouldn't|[Uu]nable to|[Uu]nsupported|[Ii]nvalid|[Uu]nrecognized|has no attribute|[Uu]n(?:resolved|defined) (?:reference|import|variable|index|method|control|array)|deadline exceeded|attempt to (?:call|index|perform|compare|concatenate)|fails|must be|is not an? |not (?:found|supported|implemented|defined|a function|enough)|does not (?:exist|support)|[Tt]imed out|[Uu]nknown (?:argument|option|model|type|command)|Error|error|ERROR)\b(?![=_/.-]\w)|: [45]\d\d [A-Z][a-z]/;
// "Expected 'a' to be equal to 'b'", "expected 3, got 4"
const UNMET =
  /(?:^|: )[Ee]xpected:? (?:['"[<\d-].{0,400} (?:to (?:be|match|equal|contain)|[=<>!]=?) |.{1,200}(?:, got|but (?:got|was|found|received)):? )/;
// "UserWarning: x", "a.c:1:2: warning: x", "npm WARN x", "= note: x"; but a hint after a message belongs to it
const WARNING =
  /(?:^|[ :[(]|[a-z](?=W))(?:[Ww]arning|WARNING|WARN|[Ww]arn)(?:[:\]]| [A-Z#]{1,2}\d| \w)|(?:^|[:=] |\[)(?:note|[Hh]int|HINT)(?:[:\]]| \w)|^W(?::| \S{1,200}:\d{1,6}\]) /;
// "not found, falling back to x", "failed, ignoring": the program says itself that it goes on
const GOES_ON =
  /[Ff]all(?:ing|s)? ?back to|[,.;] (?:[Ss]kipping|[Ii]gnor(?:ing|ed)|[Aa]ssuming|[Cc]ontinuing|[Dd]efaulting|[Uu]sing (?:the )?default|but that is OK)|[Tt]o silence this|is disabled because|can (?:safely )?be (?:safely )?ignored|\(ignored\)/;
// "fp8 will not be available", "plotting is now disabled", "continuing without it": the program says what it now lacks
const DOES_WITHOUT =
  /\b(?:will|would)(?: not| no longer) (?:be (?:available|enabled|used|loaded|supported|shown|collected|sent|saved)|work|function)|\bwon't (?:be (?:available|enabled|used|loaded)|work)|\b(?:will|may|might) be (?:unavailable|disabled|turned off|slow|limited|degraded|missing)|[.,;-] {1,2}[\w -]{1,60} (?:is|are|has been|have been) (?:now |therefore )?(?:disabled|turned off)\.?$|[.,;-] {1,2}[\w -]{0,60}(?:features?|support|functionality|acceleration) (?:is |are )?(?:unavailable|not available|disabled)|[.,;-] [Dd]isabling |\b(?:[Cc]ontinu|[Pp]roceed|[Rr]unn|[Ss]tart)ing (?:anyway|without)/;

// "error: too long, skipping": a line with this label is an error even if the program goes on
const OWN_LABEL = /^(?:[Ee]rror|ERROR|fatal)\b/;

// "shape mismatch", "input is too large", "unexpected token": these words are a failure only with other evidence
const TROUBLE =
  /\b(?:mismatch|[Mm]issing|[Uu]nexpected|[Ii]ncompatible|[Ii]ncorrect|[Ww]rong|[Bb]ad|[Cc]orrupt(?:ed)?|[Ii]llegal|[Uu]ndefined|[Uu]nknown|errors|exceed(?:s|ed)?|overflow|[Tt]imeout|denied|refused|rejected|[Ii]nsufficient|too (?:large|long|many|small|big|old|few)|out of (?:range|bounds)|(?:is|are|was|does|did|do) not|(?:is|does|did)n't|requires|CONFLICT|nothing provides|no valid|[45]0\d)(?: |[.!,]|$)/;

/** Whether the line calls itself an error, or holds one of the system's own error texts. */
export function isLabelledError(text: string): boolean {
  return LABELLED.test(text) || SYSTEM_ERROR.test(text);
}

/** Whether the line says that something could not be done, or was not as expected. */
export function complains(text: string): boolean {
  return COMPLAINT.test(text) || UNMET.test(text);
}

/** Whether the line has a word of trouble that healthy output has too, such as "missing". */
export function hintsAtTrouble(text: string): boolean {
  return TROUBLE.test(text);
}

export function soundsLikeTrouble(text: string): boolean {
  return isLabelledError(text) || COMPLAINT.test(text) || TROUBLE.test(text);
}

/** Whether the program says that it carries on. */
export function goesOn(text: string): boolean {
  return GOES_ON.test(text);
}

/** Whether the program says what it must do without. Unlike `goesOn`, this can also be the last thing that it says. */
export function doesWithout(text: string): boolean {
  return DOES_WITHOUT.test(text);
}

// "error: ", "[!] ", "xcodebuild: error: ", "ERROR ", "× ", "BuildError: "
const LEADING_LABEL =
  /^(?:[\w.-]{1,40}: )?(?:\[[!\w]{1,12}\]|[-×✖●]|[\w.]{0,80}(?:[Ee]rror|ERROR|[Ff]atal|Exception):|ERROR) {1,4}/;
// "(MainThread) [app.config] "
const LOGGER_FIELDS = /^(?:[[(][^[\]()]{1,80}[\])] ){1,4}/;
// "failed to load", "Error while fetching", "suite failed to run", "No solution found"
const FAILED_ACTION =
  /\b(?:failed|could not|couldn't|unable to|cannot|can't|error (?:while|during|[a-z]{2,20}ing)|(?:error|problem|exception) occurred|no solution found)\b/i;
// "x: not found", "due to", "(code 13)", "x, y"
const REASON = /[:;,] \S| - |\b(?:due to|since|as it|with error)\b|\(.{1,200}\)|\. \S/;
// "cannot find x", "could not resolve x": here the failed action is itself the reason
const SELF_EXPLAINING = /\b(?:find|locate|resolve host|allocate|import name|because)\b(?! compatible)/;

/**
 * Whether the line says what failed and leaves out why. The title of a box is taken to say what failed, and so is the
 * last clause of a line that ends in a colon.
 */
export function givesNoReason(text: string, isBoxed = false): boolean {
  const announces = text.endsWith(":");
  const message = announces
    ? text.slice(text.lastIndexOf(": ") + 1, -1)
    : text.replace(LEADING_LABEL, "").replace(LOGGER_FIELDS, "");
  if (SELF_EXPLAINING.test(message)) return false;
  return announces || ((isBoxed || FAILED_ACTION.test(message)) && !REASON.test(message));
}

// "* What went wrong:", "Problem 1", "ChefBuildError", "Error in f(x) :": the whole of a line that only announces an error
const EMPTY_HEADING =
  /^(?:(?:\* )?What went wrong:|Problem \d{1,3}|Caused by:|Unhandled exception:|\[?[\w.\\]{1,120}[a-z](?:Error|Exception)\]?|Error in .{1,400} :)$/;
// "ImportError:", "A.hs:3:1: error: [GHC-88464]", "2 errors occurred:": the end of such a line
const EMPTY_ENDING =
  /(?:^|: )(?:fatal )?[\w.]{0,120}(?:[Ee]rror|ERROR|Exception):(?: \[[\w-]{1,40}\])?$|\b(?:was thrown|errors? occurred)\b[\w ]{0,60}:$/;

/** Whether the line only announces an error, so that whatever stands below it is the message. */
export function isEmptyHeading(text: string): boolean {
  return EMPTY_HEADING.test(text) || ((text.endsWith(":") || text.endsWith("]")) && EMPTY_ENDING.test(text));
}

// A quotation, a path or a label: the thing that a message is about
const SUBJECT = /[`'"/\\]|: /;

/** Whether a cause says too little to be understood alone, as "timed out" or "Permission denied (os error 13)" does. */
export function lacksSubject(text: string): boolean {
  return (
    !SUBJECT.test(text) && (text.split(" ", 4).length <= 3 || SYSTEM_ERROR.test(text) || text.includes("(os error"))
  );
}

export function isHealthy({ level }: Line): boolean {
  return level === "info" || level === "debug";
}

export function isLoggedAsError({ level }: Line): boolean {
  return level === "error" || level === "fatal";
}

/** Whether the line was logged below error level. NCCL has no higher level than WARN. */
export function isBelowErrorLevel({ text, level }: Pick<Line, "text" | "level">): boolean {
  return (level === "warning" || level === "info" || level === "debug") && !text.includes("NCCL WARN");
}

/** Whether the line is a warning by its level, by its label, or because the program says that it carries on. */
export function isWarning(text: string, level: Line["level"]): boolean {
  return (
    isBelowErrorLevel({ text, level }) ||
    ((WARNING.test(text.slice(0, 300)) || (GOES_ON.test(text) && !OWN_LABEL.test(text))) && !text.includes("NCCL WARN"))
  );
}
